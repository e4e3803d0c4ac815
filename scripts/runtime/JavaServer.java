package joust;

import java.io.*;
import java.lang.reflect.*;
import java.nio.*;
import java.nio.channels.FileChannel;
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

    /** One of the numbers that say where the parts of a trace lie (bench/judging/trace.h). */
    private static int layout(String name) {
        return Integer.parseInt(System.getenv().getOrDefault("JOUST_TRACE_" + name, "0"));
    }

    private static final int BRANCHES_AT = layout("BRANCHES_AT"), BRANCHES = layout("PART_SLOTS"),
        STEPS_AT = layout("STEPS_AT");
    private static ByteBuffer trace;

    /** A traced program calls this at its branches. */
    public static void took(int way) {
        int slot = BRANCHES_AT + (char) way % BRANCHES;
        trace.put(slot, (byte) Math.min((trace.get(slot) & 0xff) + 1, 0xff));
        trace.putLong(STEPS_AT, trace.getLong(STEPS_AT) + 1);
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
            if (!name.endsWith(".class")) continue;
            ClassFile file = new ClassFile(Files.readAllBytes(path));
            usesDescriptors |= file.usesDescriptors;
            classes.put(name.replaceFirst("\\.class$", ""), file.patched(trace != null));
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
        if (System.getenv("JOUST_TRACE") != null) {
            FileChannel file = new RandomAccessFile(System.getenv("JOUST_TRACE"), "rw").getChannel();
            trace = file.map(FileChannel.MapMode.READ_WRITE, 0, file.size()).order(ByteOrder.nativeOrder());
        }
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

/** One of the program's classes, made to call JavaServer. A server is built from one file. */
final class ClassFile {
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10, NAME_AND_TYPE = 12;
    private static final int SIPUSH = 17, IINC = 132, IFEQ = 153, GOTO = 167, TABLESWITCH = 170, LOOKUPSWITCH = 171,
        INVOKESTATIC = 184, WIDE = 196, IFNULL = 198, IFNONNULL = 199;
    /** Of each instruction, by its opcode, 50 to a line. */
    private static final String LENGTHS = "11111111111111112323322222111111111111111111111111"
        + "11112222211111111111111111111111111111111111111111"
        + "11111111111111111111111111111111311111111111111111"
        + "11133333333333333332001111113333333553231133110433"
        + "55";
    private static int ways;

    boolean usesDescriptors;
    private final ByteBuffer file;
    private final int[] constants; // where each starts
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);
    private int count, server, took; // of the constants, and the places of ours

    /** Points System.exit, FileDescriptor.in and FileDescriptor.out at the class that `patched` adds. */
    ClassFile(byte[] given) {
        file = ByteBuffer.wrap(given);
        constants = new int[count = file.getChar(8)];
        int at = 10;
        for (int i = 1; i < count; i++) {
            int tag = given[constants[i] = at];
            if (tag == TEXT) at += 3 + file.getChar(at + 1);
            else if (tag == LONG || tag == DOUBLE) at += 9;
            else at += tag == 15 ? 4 : tag == CLASS || tag == 8 || tag == 16 || tag > 18 ? 3 : 5;
            if (tag == LONG || tag == DOUBLE) i++; // it takes two entries
        }
        file.position(at);
        server = count + 1;
        for (int start : constants) {
            if (start == 0 || (given[start] != FIELD && given[start] != METHOD)) continue;
            String member = nameAt(start + 1) + "." + nameAt(start + 3);
            boolean isDescriptor = member.matches("java/io/FileDescriptor\\.(in|out)");
            usesDescriptors |= isDescriptor;
            if (isDescriptor || member.equals("java/lang/System.exit")) file.putChar(start + 1, (char) server);
        }
    }

    private String textAt(int reference) {
        int start = constants[file.getChar(reference)];
        return new String(file.array(), start + 3, file.getChar(start + 1), StandardCharsets.UTF_8);
    }

    private String nameAt(int reference) {
        return textAt(constants[file.getChar(reference)] + 1);
    }

    private int addText(String text) throws IOException {
        out.write(TEXT);
        out.writeUTF(text);
        return count++;
    }

    private int add(int tag, int... references) throws IOException {
        out.write(tag);
        for (int each : references) out.writeShort(each);
        return count++;
    }

    private void copy(int length) throws IOException {
        out.write(file.array(), file.position(), length);
        file.position(file.position() + length);
    }

    private int copyCount() throws IOException {
        copy(2);
        return file.getChar(file.position() - 2);
    }

    byte[] patched(boolean traces) throws IOException {
        out.write(file.array(), 0, file.position());
        add(CLASS, addText("joust/JavaServer"));
        took = add(METHOD, server, add(NAME_AND_TYPE, addText("took"), addText("(I)V")));
        copy(6);
        copy(2 * copyCount()); // the interfaces
        for (int kind = 0; traces && kind < 2; kind++) { // the fields, and then the methods
            for (int members = copyCount(); members > 0; members--) {
                copy(6);
                for (int attributes = copyCount(); attributes > 0; attributes--) {
                    if (textAt(file.position()).equals("Code")) copyCodeTraced();
                    else copy(6 + file.getInt(file.position() + 2));
                }
            }
        }
        copy(file.remaining());
        return ByteBuffer.wrap(bytes.toByteArray()).putChar(8, (char) count).array();
    }

    private void copyCodeTraced() throws IOException {
        copy(2);
        int size = file.getInt(), stack = file.getChar(), locals = file.getChar();
        byte[] code = new byte[file.getInt()];
        file.get(code);
        byte[] traced = withDetours(code);
        out.writeInt(size + traced.length - code.length);
        out.writeShort(stack + 1);
        out.writeShort(locals);
        out.writeInt(traced.length);
        out.write(traced);
        copy(size - 8 - code.length);
    }

    private static int lengthAt(ByteBuffer code, int at) {
        int opcode = code.get(at) & 0xff, table = at / 4 * 4 + 4;
        if (opcode == TABLESWITCH) return table + 16 + 4 * (code.getInt(table + 8) - code.getInt(table + 4)) - at;
        if (opcode == LOOKUPSWITCH) return table + 8 + 8 * code.getInt(table + 4) - at;
        if (opcode == WIDE) return (code.get(at + 1) & 0xff) == IINC ? 6 : 4;
        return LENGTHS.charAt(opcode) - '0';
    }

    private static ByteBuffer put(ByteBuffer code, int opcode, int operand) {
        return code.put((byte) opcode).putShort((short) operand);
    }

    /**
     * Each branch becomes a jump to a detour after the method's end, which counts the way that it takes.
     * So no instruction moves, and no table needs mending. The detours have no stack maps, which is why
     * the server runs without the verifier.
     */
    private byte[] withDetours(byte[] plain) {
        final int longestDetour = 21, way = 9;
        ByteBuffer given = ByteBuffer.wrap(plain), code = ByteBuffer.allocate(1 << 16).put(plain);
        for (int at = 0; code.position() < Short.MAX_VALUE - longestDetour && at < plain.length;
             at += lengthAt(given, at)) {
            int opcode = plain[at] & 0xff;
            if ((opcode < IFEQ || opcode >= GOTO) && opcode != IFNULL && opcode != IFNONNULL) continue;
            code.put(at, (byte) GOTO).putShort(at + 1, (short) (code.position() - at));
            put(code, opcode, 3 + way);
            for (int next : new int[] {at + 3, at + given.getShort(at + 1)}) {
                put(put(code, SIPUSH, ways++), INVOKESTATIC, took);
                put(code, GOTO, next - code.position());
            }
        }
        return Arrays.copyOf(code.array(), code.position());
    }
}
