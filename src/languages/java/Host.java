package banrye;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Runs a program once per order, each time in a fresh class loader, so that its static fields start anew.
 * Arguments: the folder of classes, and the main class. src/program/host.rs describes the protocol.
 */
public final class Host {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final ThreadGroup PROGRAM = new ThreadGroup("main");
    private static volatile boolean hasExited;
    private static volatile int status;

    private Host() {}

    public static void main(String[] arguments) throws Exception {
        BlockingQueue<String[]> orders = listen(new DataInputStream(System.in));
        PrintStream replies = System.out;
        Path stdin = Paths.get(System.getenv("BANRYE_STDIN"));
        OutputStream stdout = new FileOutputStream(System.getenv("BANRYE_STDOUT"), true);
        OutputStream stderr = new FileOutputStream(System.getenv("BANRYE_STDERR"), true);
        while (true) {
            replies.write(status);
            replies.flush();
            String[] order = orders.take();
            hasExited = false;
            status = 0;
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(Files.readAllBytes(stdin))));
            System.setOut(printer(stdout));
            System.setErr(printer(stderr));
            new Thread(PROGRAM, () -> run(Paths.get(arguments[0]), arguments[1], order), "main").start();
            joinAll();
        }
    }

    /** Stands in for {@code System.exit}. Nothing that is printed afterwards counts. */
    public static void exit(int code) {
        end(code);
        throw new Error("exit");
    }

    private static synchronized void end(int code) {
        if (!hasExited) {
            hasExited = true;
            status = code;
        }
    }

    /** Reads on a thread of its own, so that the host ends with banrye even while the program spins. */
    private static BlockingQueue<String[]> listen(DataInputStream pipe) {
        BlockingQueue<String[]> orders = new LinkedBlockingQueue<>();
        new Thread(() -> {
            try {
                for (int length = pipe.read(); length >= 0; length = pipe.read()) {
                    byte[] words = new byte[length];
                    pipe.readFully(words);
                    orders.add(length == 0 ? new String[0] : new String(words, "UTF-8").split(" "));
                }
            } catch (IOException error) {
                error.printStackTrace();
            }
            Runtime.getRuntime().halt(0);
        }).start();
        return orders;
    }

    private static void run(Path folder, String mainClass, String[] arguments) {
        try {
            Method main = new Loader(folder).loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError error) {
            (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
            end(1);
        }
    }

    private static void joinAll() throws InterruptedException {
        Thread[] one = new Thread[1];
        while (PROGRAM.enumerate(one) > 0) {
            one[0].join();
        }
    }

    /** Buffered as the JVM's own streams are, and never flushed on the program's behalf. */
    private static PrintStream printer(OutputStream file) throws IOException {
        OutputStream untilExit = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int count) throws IOException {
                if (!hasExited) {
                    file.write(bytes, from, count);
                }
            }
        };
        return new PrintStream(new BufferedOutputStream(untilExit, 128), true, "UTF-8");
    }

    /** Points the constant pool's references to {@code System.exit} at this class (JVM specification, 4.4). */
    private static byte[] redirectExit(byte[] original) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(original);
        int count = file.getChar(8);
        int[] starts = new int[count];
        int at = 10;
        for (int index = 1; index < count; index++) {
            starts[index] = at;
            int tag = file.get(at);
            boolean isWide = tag == 5 || tag == 6;
            boolean isShort = tag == 7 || tag == 8 || tag == 16 || tag == 19 || tag == 20;
            at += tag == 1 ? 3 + file.getChar(at + 1) : isWide ? 9 : isShort ? 3 : tag == 15 ? 4 : 5;
            index += isWide ? 1 : 0;
        }
        for (int start : starts) {
            if (start > 0 && file.get(start) == 10
                    && nameOf(file, starts, file.getChar(start + 1)).equals("java/lang/System")
                    && nameOf(file, starts, file.getChar(start + 3)).equals("exit")) {
                file.putChar(start + 1, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream patched = new DataOutputStream(bytes);
        patched.write(original, 0, at);
        patched.writeByte(1);
        patched.writeUTF("banrye/Host");
        patched.writeByte(7);
        patched.writeShort(count);
        patched.write(original, at, original.length - at);
        return bytes.toByteArray();
    }

    /** The name in a Class or NameAndType entry. */
    private static String nameOf(ByteBuffer file, int[] starts, int index) throws IOException {
        int text = starts[file.getChar(starts[index] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), "UTF-8");
    }

    private static final class Loader extends ClassLoader {
        private final Path folder;

        Loader(Path folder) {
            this.folder = folder;
        }

        /** A class that is known to be the program's skips the parent, whose search ends in a costly exception. */
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return CLASSES.containsKey(name) && findLoadedClass(name) == null
                    ? findClass(name)
                    : super.loadClass(name, resolve);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                if (!CLASSES.containsKey(name)) {
                    CLASSES.put(name, redirectExit(Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class"))));
                }
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
            byte[] bytes = CLASSES.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
