// Runs a CommonJS program case after case, each in a new context. See supervisor/warm.py.
// The program gets stand-ins for the parts of Node that solutions use. Touching any other part ends the server.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const os = require("os");
const path = require("path");
const readline = require("readline");
const { Writable } = require("stream");
const vm = require("vm");

const REQUESTS = 3;
const REPLIES = 4;
const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
const EXITED = Symbol("exited"); // thrown to unwind a program that has called process.exit

const script = process.argv[2];
const source = fs.readFileSync(script, "utf8").replace(/^\uFEFF?#!/, "//");
vm.compileFunction(source, PARAMETERS); // throws unless the source is whole by itself
const wrapped = new vm.Script(`(function (${PARAMETERS}) {${source}\n})`, { filename: script });

const languageGlobals = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const words = new Set(source.match(/\w+/g));
const nodeGlobals = Object.getOwnPropertyNames(globalThis).filter(
  (name) => words.has(name) && !languageGlobals.has(name),
);
// Buffers and clones are made in the server's context, which shows only to a program that asks.
const asksAboutClasses = words.has("prototype") || words.has("instanceof");

function giveUp(what) {
  fs.writeSync(REPLIES, `!${what}\n`);
  process.exit(1);
}

function pick(object, names) {
  return Object.fromEntries(names.map((name) => [name, object[name]]));
}

function standIn(real, members) {
  return new Proxy(members, {
    get: (_, key) => (key in members || !(key in real) ? members[key] : giveUp(String(key))),
  });
}

class Case {
  constructor(words) {
    this.words = words;
    this.exited = false;
    this.cleanUps = [];
    this.modules = new Map();
    this.process = this.newProcess();
  }

  start() {
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
    const globals = this.newGlobals(vm.runInContext("globalThis", context));
    Object.assign(context, globals);
    for (const name of nodeGlobals.filter((each) => !(each in globals))) {
      Object.defineProperty(context, name, { get: () => giveUp(name), set: () => giveUp(name) });
    }
    const members = { exports: {}, id: ".", filename: script, parent: null };
    const main = standIn(module, members);
    const load = standIn(require, Object.assign((name) => this.require(name), { main }));
    wrapped.runInContext(context).call(main.exports, main.exports, load, main, script, path.dirname(script));
  }

  /** From here on nothing that the program does is seen, as if it had gone. */
  exit(status) {
    if (this.exited) return;
    if (!Number.isInteger(status)) giveUp("an exit status that is no integer");
    this.exited = true;
    fs.writeSync(REPLIES, String(status & 0xff));
    this.cleanUps.forEach((cleanUp) => cleanUp());
  }

  crash(error) {
    if (this.exited) return;
    if (/call stack/.test(error?.message)) giveUp("a stack overflow");
    fs.writeSync(2, `${error?.stack ?? String(error)}\n`);
    this.exit(1);
  }

  /** The function, for as long as the program is alive. */
  guarded(action) {
    return (...parameters) => {
      if (this.exited) throw EXITED;
      return action(...parameters);
    };
  }

  /** A function that makes something, which is undone when the program exits. */
  tracked(make, undo) {
    return this.guarded((...parameters) => {
      const made = make(...parameters);
      this.cleanUps.push(() => undo(made));
      return made;
    });
  }

  newGlobals(global) {
    return {
      global,
      process: this.process,
      console: new Console(this.process.stdout, this.process.stderr),
      setTimeout: this.tracked(setTimeout, clearTimeout),
      setInterval: this.tracked(setInterval, clearInterval),
      setImmediate: this.tracked(setImmediate, clearImmediate),
      ...pick(globalThis, ["clearTimeout", "clearInterval", "clearImmediate", "queueMicrotask"]),
      ...pick(globalThis, asksAboutClasses ? [] : ["Buffer", "structuredClone"]),
    };
  }

  newProcess() {
    const openInput = this.tracked(
      () => fs.createReadStream(null, { fd: 0, autoClose: false, fs: { read: fs.read, close: keepOpen } }),
      (stream) => stream.destroy(),
    );
    let stdin;
    const members = {
      ...pick(process, ["platform", "version", "cwd", "hrtime", "memoryUsage", "nextTick"]),
      argv: [process.argv[0], script, ...this.words],
      env: { ...process.env },
      exitCode: undefined,
      exit: (status) => {
        this.exit(status ?? members.exitCode ?? 0);
        throw EXITED;
      },
      get stdin() {
        return (stdin ??= openInput());
      },
      stdout: this.newOutput(1),
      stderr: this.newOutput(2),
    };
    return standIn(process, members);
  }

  newOutput(fd) {
    const write = (chunk, _, done) => {
      if (!this.exited) fs.writeFileSync(fd, chunk);
      done();
    };
    return Object.assign(new Writable({ write }), { fd });
  }

  require(name) {
    const bare = String(name).replace(/^node:/, "");
    if (!this.modules.has(bare)) this.modules.set(bare, this.newModule(bare));
    return this.modules.get(bare);
  }

  newModule(name) {
    switch (name) {
      case "fs": {
        const names = ["existsSync", "fstatSync", "readFileSync", "readSync", "writeFileSync", "writeSync"];
        const members = Object.fromEntries(names.map((each) => [each, this.guarded(fs[each])]));
        return standIn(fs, { ...members, openSync: this.tracked(fs.openSync, fs.closeSync) });
      }
      case "os":
        return standIn(os, pick(os, ["EOL", "platform"]));
      case "path":
        return standIn(path, pick(path, ["basename", "dirname", "join", "resolve", "sep"]));
      case "process":
        return this.process;
      case "readline":
        return standIn(readline, { createInterface: this.guarded(readline.createInterface) });
      default:
        return giveUp(`the module ${name}`);
    }
  }
}

function keepOpen(_, done) {
  done();
}

const request = Buffer.alloc(4096);
let current = null;

// Node says "beforeExit" when nothing is left to wait for: just where a program of its own would end.
process.on("beforeExit", () => {
  current?.exit(current.process.exitCode ?? 0);
  fs.writeSync(REPLIES, current ? "\n" : "0\n");
  const length = fs.readSync(REQUESTS, request);
  if (length === 0) process.exit(0);
  current = new Case(request.toString("utf8", 0, length).match(/\S+/g) ?? []);
  setImmediate(() => current.start());
});
process.on("uncaughtException", (error) => current.crash(error));
