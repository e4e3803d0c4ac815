package joust;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/**
 * Runs one Java program again and again in this JVM (bench/judging/server.h has the protocol).
 * Each run loads the classes anew, so that their static fields start empty.
 *
 * <p>usage: JavaServer CLASS_FOLDER MAIN_CLASS [ARGUMENT...]
 */
public final class JavaServer {
    /** What the program's System.exit, FileDescriptor.in and FileDescriptor.out are turned into. */
    public static FileDescriptor in, out;

    public static void exit(int code) {
        hasExited = true;
        end(code);
        throw new Exit();
    }

    private static final class Exit extends Error {}

    private static final int RUNNING = -1, GRACE_MILLISECONDS = 50;
    private static volatile int status;
    private static volatile boolean hasExited;
    private static final List<Closeable> ownFiles = new ArrayList<>();
    private static final Map<String, byte[]> classes = new HashMap<>();
    private static Path folder;
    private static boolean usesDescriptors;

    /** Nothing that is written after this counts, as when a process has ended. */
    private static synchronized void end(int code) {
        if (status == RUNNING) status = code & 0xff;
        try {
            for (Closeable file : ownFiles) file.close();
        } catch (IOException error) {
            status = 1;
        }
        ownFiles.clear();
    }

    /** Points those three references of a class file at this class, in its constant pool. */
    private static byte[] redirected(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int count = bytes.getChar(8), at = 10;
        int[] starts = new int[count];
        for (int i = 1; i < count; i++) {
            int tag = file[starts[i] = at];
            if (tag == 1) at += 3 + bytes.getChar(at + 1);
            else if (tag == 5 || tag == 6) at += 9;
            else at += tag == 15 ? 4 : tag == 7 || tag == 8 || tag == 16 || tag > 18 ? 3 : 5;
            if (tag == 5 || tag == 6) i++; // a long or a double takes two entries
        }
        for (int start : starts) {
            if (start == 0 || (file[start] != 9 && file[start] != 10)) continue;
            String member = nameAt(bytes, starts, start + 1) + "." + nameAt(bytes, starts, start + 3);
            boolean isDescriptor = member.matches("java/io/FileDescriptor\\.(in|out)");
            usesDescriptors |= isDescriptor;
            if (isDescriptor || member.equals("java/lang/System.exit"))
                bytes.putChar(start + 1, (char) (count + 1));
        }
        bytes.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(patched);
        writer.write(file, 0, at);
        writer.write(1);
        writer.writeUTF("joust/JavaServer");
        writer.write(7);
        writer.writeShort(count);
        writer.write(file, at, file.length - at);
        return patched.toByteArray();
    }

    private static String nameAt(ByteBuffer bytes, int[] starts, int reference) {
        int text = starts[bytes.getChar(starts[bytes.getChar(reference)] + 1)];
        return new String(bytes.array(), text + 3, bytes.getChar(text + 1), StandardCharsets.UTF_8);
    }

    private static final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) return super.loadClass(name, resolve);
            synchronized (this) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        }
    }

    private static void readClasses() throws IOException {
        for (Path path : (Iterable<Path>) Files.walk(folder)::iterator) {
            String name = folder.relativize(path).toString().replace('/', '.');
            if (name.endsWith(".class"))
                classes.put(name.replaceFirst("\\.class$", ""), redirected(Files.readAllBytes(path)));
        }
    }

    private static final ThreadGroup threads = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (status != RUNNING) return;
            super.uncaughtException(thread, error);
            end(1);
        }
    };

    // The program may close these, and the next run needs them open.
    private static final InputStream input = new FileInputStream(FileDescriptor.in) {
        @Override
        public void close() {}
    };
    private static final OutputStream pending =
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);

    /** A flush by the program costs no system call, unless it also writes by another way. */
    private static final OutputStream output = new OutputStream() {
        @Override
        public void write(int one) throws IOException {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int first, int count) throws IOException {
            if (status == RUNNING) pending.write(bytes, first, count);
            if (usesDescriptors) pending.flush();
        }
    };

    private static void openStreams() throws IOException {
        System.setIn(new BufferedInputStream(input));
        System.setOut(new PrintStream(new BufferedOutputStream(output), true));
        if (!usesDescriptors) return;
        FileInputStream reading = new FileInputStream("/dev/fd/0");
        FileOutputStream writing = new FileOutputStream("/dev/fd/1", true);
        Collections.addAll(ownFiles, reading, writing);
        in = reading.getFD();
        out = writing.getFD();
    }

    private static Thread workingThread() {
        Thread[] all = new Thread[threads.activeCount() + 8];
        threads.enumerate(all);
        for (Thread thread : all) if (thread != null && !thread.isDaemon()) return thread;
        return null;
    }

    private static void run(String mainClass, String[] arguments) throws Exception {
        Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        status = RUNNING;
        hasExited = false;
        int files = new File(".").list().length;
        openStreams();
        new Thread(threads, () -> {
            try {
                main.invoke(null, (Object) arguments);
            } catch (ReflectiveOperationException error) {
                threads.uncaughtException(Thread.currentThread(), error.getCause());
            }
        }, "main").start();
        for (Thread thread; (thread = workingThread()) != null; ) {
            boolean hasEnded = status != RUNNING;
            thread.join(GRACE_MILLISECONDS);
            if (hasEnded && thread.isAlive()) break;
        }
        end(0);
        pending.flush();
        // A real exit skips `finally`, which may have written or closed a file of the program's.
        if (hasExited && new File(".").list().length > files) Runtime.getRuntime().halt(1);
    }

    public static void main(String[] arguments) throws Exception {
        folder = Paths.get(arguments[0]);
        readClasses();
        BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3"));
        OutputStream replies = new FileOutputStream("/dev/fd/4");
        Locale locale = Locale.getDefault();
        PrintStream errors = System.err;
        // A thread that outlives its run would disturb the next one.
        for (String line; threads.activeCount() == 0 && (line = requests.readLine()) != null; ) {
            long start = System.nanoTime();
            run(arguments[1], line.isEmpty() ? new String[0] : line.substring(1).split("\t"));
            Locale.setDefault(locale);
            System.setErr(errors);
            replies.write(((status << 8) + " " + (System.nanoTime() - start) / 1000 + "\n").getBytes());
        }
        Runtime.getRuntime().halt(1);
    }
}
