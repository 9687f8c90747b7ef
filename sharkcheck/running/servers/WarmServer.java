import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Runs a Java program case after case, each with a new class loader. See supervisor/warm.py.
 * Arguments: the folder of the program's classes, and its main class.
 */
public final class WarmServer {
    private static final int SYSTEM_OUT_BUFFER = 128;
    private static final InputStream IN = new FileInputStream(FileDescriptor.in);
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);

    private static OutputStream replies;
    private static volatile Case current;

    public static void main(String[] arguments) throws Exception {
        InputStream requests = new FileInputStream("/proc/self/fd/3");
        replies = new FileOutputStream("/proc/self/fd/4");
        WarmClasses classes = new WarmClasses(new File(arguments[0]));
        ThreadGroup threads = new Threads();
        reply("0\n");
        byte[] request = new byte[4096];
        for (int length; (length = requests.read(request)) > 0; ) {
            String words = new String(request, 0, length - 1, StandardCharsets.UTF_8);
            current = new Case(classes, arguments[1], words.isEmpty() ? new String[0] : words.split(" "));
            current.runIn(threads);
        }
    }

    /** What the program's calls of System.exit are turned into. */
    public static void exit(int status) {
        if (current.classes.opensOutput) {
            giveUp("System.exit with an output stream of the program's own");
        }
        current.exit(status, "");
        throw new Exited();
    }

    static void giveUp(String what) {
        reply("!" + what + "\n");
        Runtime.getRuntime().halt(1);
    }

    private static void reply(String text) {
        try {
            replies.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException supervisorHasGone) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Unwinds a thread that has called System.exit. */
    private static final class Exited extends Error {
        private static final long serialVersionUID = 1;

        Exited() {
            super(null, null, false, false);
        }
    }

    private static final class Threads extends ThreadGroup {
        Threads() {
            super("main");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            for (Throwable cause = error; cause != null; cause = cause.getCause()) {
                if (cause instanceof VirtualMachineError) {
                    giveUp(cause.getClass().getName());
                }
            }
            super.uncaughtException(thread, error);
        }
    }

    private static final class Case implements Runnable {
        final WarmClasses classes;
        private final String mainClass;
        private final String[] arguments;
        private volatile int status;
        private volatile boolean exited;

        Case(WarmClasses classes, String mainClass, String[] arguments) {
            this.classes = classes;
            this.mainClass = mainClass;
            this.arguments = arguments;
        }

        void runIn(ThreadGroup threads) throws IOException, InterruptedException {
            Output output = new Output(OUT);
            PrintStream out = printer(output);
            System.setIn(new BufferedInputStream(new Input()));
            System.setOut(out);
            System.setErr(printer(new Output(ERR)));
            Thread main = new Thread(threads, this, "main");
            main.start();
            main.join();
            awaitAll(threads);
            output.late = true;
            out.flush();
            if (!FileDescriptor.in.valid() || !FileDescriptor.out.valid() || !FileDescriptor.err.valid()) {
                giveUp("a closed descriptor");
            }
            if (!exit(status, "\n")) {
                reply("\n");
            }
        }

        /** From here on nothing that the program prints is seen. False if it has exited before. */
        synchronized boolean exit(int code, String lineEnd) {
            if (exited) {
                return false;
            }
            exited = true;
            reply(Integer.toString(code & 0xff).concat(lineEnd));
            return true;
        }

        @Override
        public void run() {
            try {
                Method main = classes.newLoader().loadClass(mainClass).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) arguments);
            } catch (InvocationTargetException thrown) {
                crash(thrown.getCause());
            } catch (ReflectiveOperationException | RuntimeException noMain) {
                giveUp("no static main method");
            } catch (Error whileInitializing) {
                crash(whileInitializing);
            }
        }

        private void crash(Throwable error) {
            status = 1;
            for (Throwable cause = error; cause != null; cause = cause.getCause()) {
                cause.setStackTrace(withoutServer(cause.getStackTrace()));
            }
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
        }

        private StackTraceElement[] withoutServer(StackTraceElement[] frames) {
            int length = frames.length;
            while (length > 0 && !classes.has(frames[length - 1].getClassName())) {
                length--;
            }
            return Arrays.copyOf(frames, length);
        }

        private static void awaitAll(ThreadGroup threads) throws InterruptedException {
            Thread[] first = new Thread[1];
            while (threads.enumerate(first) > 0) {
                if (first[0].isDaemon()) {
                    giveUp("a daemon thread");
                }
                first[0].join();
            }
        }

        private static PrintStream printer(OutputStream output) {
            return new PrintStream(new BufferedOutputStream(output, SYSTEM_OUT_BUFFER), true);
        }

        /** Standard output or error, which the program can close for this case alone. */
        private final class Output extends OutputStream {
            private final OutputStream real;
            boolean late;

            Output(OutputStream real) {
                this.real = real;
            }

            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                if (late && !exited) {
                    giveUp("output left in the buffer of System.out, whose size differs between versions");
                }
                if (!exited) {
                    real.write(bytes, offset, length);
                }
            }
        }
    }

    /** Standard input, which the program can close for this case alone. */
    private static final class Input extends InputStream {
        @Override
        public int read() throws IOException {
            return IN.read();
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            return IN.read(bytes, offset, length);
        }

        @Override
        public int available() throws IOException {
            return IN.available();
        }
    }
}
