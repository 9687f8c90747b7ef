package sharkcheck;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.*;

/**
 * Runs versions of a program whose build holds many edits, each with a new class loader. See schema.py.
 * The first line of input names the main class, and the second the folder of the classes. Each further line
 * is a trial: the input in base 64, the budget in steps, whether to trace, and each site with its alternative.
 */
public final class Driver {
    private static final int SITES = 65536, MOST_OUTPUT = 1 << 20;
    private static final Error STOP = new Error(null, null, false, false) {};
    private static final Map<String, byte[]> FILES = new HashMap<>();

    public static final int[] picks = new int[SITES];
    private static final boolean[] reached = new boolean[SITES];
    private static long budget, steps;
    private static String ending;

    public static int at(int site) {
        if (++steps > budget) throw end("stopped");
        reached[site] = true;
        return picks[site];
    }

    /** Makes a statement of an expression. */
    public static void ignore(double value) {}

    /** Stands in for System.exit. */
    public static void exit(int status) {
        throw end(status == 0 ? "finished" : "crashed");
    }

    private static Error end(String how) {
        if (ending == null) ending = how;
        budget = 0;
        return STOP;
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = System.out;
        String main = requests.readLine();
        File folder = new File(requests.readLine());
        System.setErr(new PrintStream(new OutputStream() {
            public void write(int ignored) {}
        }));
        for (String line; (line = requests.readLine()) != null; ) {
            String[] words = line.split(" ");
            Arrays.fill(picks, 0);
            Arrays.fill(reached, false);
            for (int at = 3; at < words.length; at += 2) {
                picks[Integer.parseInt(words[at])] = Integer.parseInt(words[at + 1]);
            }
            byte[] output = run(folder, main, Base64.getDecoder().decode(words[0]), Long.parseLong(words[1]));
            StringBuilder reply = new StringBuilder("@ ").append(ending).append(' ').append(steps).append(' ');
            for (int at = 0; ending.equals("finished") && at < Math.min(output.length, MOST_OUTPUT); at++) {
                reply.append(Character.forDigit(output[at] >> 4 & 15, 16));
                reply.append(Character.forDigit(output[at] & 15, 16));
            }
            for (int site = 0, sites = words[2].equals("1") ? SITES : 0; site < sites; site++) {
                if (reached[site]) reply.append(' ').append(site);
            }
            replies.print(reply.append('\n'));
            replies.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    private static byte[] run(File folder, String name, byte[] input, long allowed) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input));
        System.setOut(new PrintStream(output, false, "UTF-8"));
        budget = allowed;
        steps = 0;
        ending = null;
        try {
            Method main = loader(folder).loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            Thread[] threads = new Thread[Thread.activeCount()];
            for (int at = Thread.enumerate(threads); at-- > 0; ) {
                if (threads[at] != Thread.currentThread() && !threads[at].isDaemon()) threads[at].join();
            }
        } catch (InvocationTargetException | Error failure) {
            end("crashed");
        }
        end("finished");
        return output.toByteArray();
    }

    private static ClassLoader loader(File folder) {
        return new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (name.equals(Driver.class.getName())) return Driver.class;
                try {
                    if (!FILES.containsKey(name)) {
                        File file = new File(folder, name.replace('.', '/').concat(".class"));
                        FILES.put(name, Files.readAllBytes(file.toPath()));
                    }
                } catch (IOException missing) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, FILES.get(name), 0, FILES.get(name).length);
            }
        };
    }
}
