package banrye;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Runs or compiles programs with edits. src/program/edit_host.rs describes the protocol.
 *
 * <p>With the arguments {@code run MAIN_CLASS}, an order holds a line of {@code SITE CHOICE} pairs and a folder of
 * classes. Each run gets a fresh class loader, so that its static fields start anew.
 *
 * <p>With {@code compile FILE}, an order holds a folder. The lines with errors are printed.
 */
public final class EditHost {
    /** No source that is parsed has more statements, and no build more sites. */
    private static final int MOST_PLACES = 65536;
    private static final Error STOP = new Error("the run is over");
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    /** One more than the turn, and 0 for never. */
    private static final long[] LAST_VISIT = new long[MOST_PLACES];

    /** Which text runs at each site. */
    public static final int[] pick = new int[MOST_PLACES];

    private static long turns;
    private static long mostTurns;
    /** Null until the run has ended. */
    private static volatile String end;
    private static PrintStream stdout;
    private static JavaCompiler compiler;
    private static StandardJavaFileManager files;

    private EditHost() {}

    public static void turn() {
        if (turns >= mostTurns) {
            finish("out-of-turns");
            throw STOP;
        }
        turns++;
    }

    public static void visit(int statement) {
        LAST_VISIT[statement] = turns + 1;
    }

    /** The program's calls of {@code System.exit} are pointed here. */
    public static final class System {
        private System() {}

        public static void exit(int code) {
            finish(Integer.toString(code & 255));
            throw STOP;
        }
    }

    /** Only the first end counts, and nothing that is printed after it. */
    private static synchronized void finish(String how) {
        if (end == null) {
            stdout.flush();
            end = how;
            mostTurns = turns;
        }
    }

    public static void main(String[] arguments) {
        BlockingQueue<Order> orders = new LinkedBlockingQueue<>();
        Thread server = new Thread(new ThreadGroup("main"), () -> {
            try {
                serve(arguments, orders);
            } catch (IOException | InterruptedException error) {
                error.printStackTrace();
            } finally {
                Runtime.getRuntime().halt(1);
            }
        }, "main");
        // Orders are read apart from the runs, so that the host ends with banrye even while one spins.
        DataInputStream pipe = new DataInputStream(java.lang.System.in);
        server.start();
        try {
            while (true) {
                orders.add(new Order(pipe));
            }
        } catch (IOException gone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void serve(String[] arguments, BlockingQueue<Order> orders)
            throws IOException, InterruptedException {
        PrintStream replies = java.lang.System.out;
        Path input = Paths.get(java.lang.System.getenv("BANRYE_STDIN"));
        OutputStream output = new FileOutputStream(java.lang.System.getenv("BANRYE_STDOUT"), true);
        StringBuilder reply = new StringBuilder();
        while (true) {
            replies.print(reply.append('\n'));
            replies.flush();
            Order order = orders.take();
            start(order, input, output);
            if (arguments[0].equals("compile")) {
                compile(order.program, arguments[1]);
            } else {
                run(order.program, arguments[1]);
            }
            finish("0");
            reply = new StringBuilder(end).append(' ').append(turns);
            for (int statement = 0; order.isTraced && statement < MOST_PLACES; statement++) {
                if (LAST_VISIT[statement] > 0) {
                    reply.append(' ').append(statement).append(' ').append(LAST_VISIT[statement] - 1);
                }
            }
        }
    }

    private static void start(Order order, Path input, OutputStream output) throws IOException {
        end = null;
        turns = 0;
        mostTurns = order.mostTurns;
        if (order.isTraced) {
            Arrays.fill(LAST_VISIT, 0);
        }
        stdout = new PrintStream(new BufferedOutputStream(new UntilEnd(output)), false, "UTF-8");
        java.lang.System.setIn(new BufferedInputStream(new ByteArrayInputStream(Files.readAllBytes(input))));
        java.lang.System.setOut(stdout);
        java.lang.System.setErr(new PrintStream(new UntilEnd(null)));
    }

    private static void run(String program, String mainClass) throws InterruptedException {
        String[] lines = program.split("\n", 2);
        setPicks(lines[0], true);
        try {
            Method main = new Loader(lines[1]).loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException | RuntimeException | Error error) {
            finish("1");
        }
        joinOtherThreads();
        setPicks(lines[0], false);
    }

    private static void setPicks(String pairs, boolean areOn) {
        StringTokenizer words = new StringTokenizer(pairs);
        while (words.hasMoreTokens()) {
            int site = Integer.parseInt(words.nextToken());
            int choice = Integer.parseInt(words.nextToken());
            pick[site] = areOn ? choice : 0;
        }
    }

    private static void joinOtherThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount()];
        int count = Thread.enumerate(threads);
        for (int index = 0; index < count; index++) {
            if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
                threads[index].join();
            }
        }
    }

    private static void compile(String folder, String file) {
        if (compiler == null) {
            compiler = ToolProvider.getSystemJavaCompiler();
            files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        }
        // The errors of every phase are wanted at once. Java 8 spells that option otherwise.
        List<String> options = Arrays.asList(
                "-d", folder, "-proc:none", "-g:none", "-nowarn", "-Xmaxerrs", "10000", "-XDstringConcat=inline",
                "-XDshould-stop.ifError=FLOW", "-XDshouldStopPolicyIfError=FLOW");
        DiagnosticCollector<JavaFileObject> complaints = new DiagnosticCollector<>();
        Iterable<? extends JavaFileObject> sources = files.getJavaFileObjects(new File(folder, file));
        if (compiler.getTask(null, files, complaints, options, null, sources).call()) {
            return;
        }
        for (Diagnostic<? extends JavaFileObject> complaint : complaints.getDiagnostics()) {
            if (complaint.getKind() == Diagnostic.Kind.ERROR) {
                stdout.print(complaint.getLineNumber() + "\n");
            }
        }
        finish("1");
    }

    private static final class Order {
        final long mostTurns;
        final boolean isTraced;
        final String program;

        Order(DataInputStream pipe) throws IOException {
            StringBuilder header = new StringBuilder();
            for (byte letter = pipe.readByte(); letter != '\n'; letter = pipe.readByte()) {
                header.append((char) letter);
            }
            String[] words = header.toString().split(" ");
            mostTurns = Long.parseLong(words[0]);
            isTraced = words[1].equals("1");
            byte[] bytes = new byte[Integer.parseInt(words[2])];
            pipe.readFully(bytes);
            program = new String(bytes, StandardCharsets.UTF_8);
        }
    }

    /** Passes bytes on to a file, if it has one, until the run has ended. Closing it leaves the file open. */
    private static final class UntilEnd extends OutputStream {
        private final OutputStream file;

        UntilEnd(OutputStream file) {
            this.file = file;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int count) throws IOException {
            if (file != null && end == null) {
                file.write(bytes, from, count);
            }
        }
    }

    private static final class Loader extends ClassLoader {
        private final String folder;

        Loader(String folder) {
            this.folder = folder;
        }

        /** A class that is known to be the program's skips the parent, whose search ends in a costly exception. */
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (CLASSES.containsKey(pathOf(name)) && findLoadedClass(name) == null) {
                return findClass(name);
            }
            return super.loadClass(name, resolve);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            String path = pathOf(name);
            try {
                if (!CLASSES.containsKey(path)) {
                    CLASSES.put(path, Files.readAllBytes(Paths.get(path)));
                }
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
            byte[] bytes = CLASSES.get(path);
            return defineClass(name, bytes, 0, bytes.length);
        }

        private String pathOf(String name) {
            return folder + "/" + name.replace('.', '/') + ".class";
        }
    }
}
