package org.lifestudio.script.language;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.script.ScriptSetup;
import org.lifestudio.script.api.FunctionTable;
import org.lifestudio.script.link.Rendezvous;

/** Runs a script in the user's own Python 3, as a child of this process. Each call and answer is sent after its length. */
public final class PythonInterpreter {
    private static final List<String> USUAL_NAMES = List.of("python3", "python", "py");
    private static final String VERSION_TEST = "import sys; sys.exit(sys.version_info < (3, 8))";

    private PythonInterpreter() {}

    /**
     * Runs the script to its end, and returns Python's exit status.
     *
     * @param modules a folder into which the bundled modules can be unpacked
     * @param beforeAnswer runs after each call, while Python is still waiting for the answer
     */
    public static int run(ScriptSetup setup, FunctionTable functions, Path modules, Runnable beforeAnswer)
            throws IOException, InterruptedException {
        String program = find(setup.python());
        BundledModules.unpack(
                modules,
                "python/life_runner.py",
                "python/golly.py",
                "python/glife/__init__.py",
                "python/glife/text.py");
        ProcessBuilder command = new ProcessBuilder(
                        program,
                        "-u",
                        modules.resolve("python/life_runner.py").toString(),
                        setup.script().toString(),
                        BundledModules.gollyFolder("Python"))
                .inheritIO();
        command.environment().putIfAbsent("PYTHONIOENCODING", "utf-8");
        try (Rendezvous rendezvous = new Rendezvous()) {
            Process python = rendezvous.start(command);
            try (Socket socket = rendezvous.accept(python)) {
                serve(socket, new CallCodec(functions), beforeAnswer);
            } catch (EOFException | SocketException ended) {
                // Python has closed its end or never opened it, and its exit status tells the rest.
            }
            return python.waitFor();
        }
    }

    private static void serve(Socket socket, CallCodec codec, Runnable beforeAnswer) throws IOException {
        DataInputStream calls = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        OutputStream answers = socket.getOutputStream();
        while (true) {
            byte[] call = new byte[calls.readInt()];
            calls.readFully(call);
            ByteBuffer answer = codec.answer(ByteBuffer.wrap(call));
            beforeAnswer.run();
            byte[] framed = new byte[Integer.BYTES + answer.remaining()];
            ByteBuffer.wrap(framed).putInt(answer.remaining()).put(answer);
            answers.write(framed);
        }
    }

    private static String find(String named) throws InterruptedException {
        for (String program : named.isBlank() ? USUAL_NAMES : List.of(named)) {
            if (isPython3(program)) {
                return program;
            }
        }
        throw new LifeException("This script needs Python 3.8 or later, and "
                + (named.isBlank() ? "there is none on the PATH" : named + " is not that")
                + ". Install it from https://www.python.org/downloads/ or with your system's package manager,"
                + " or name its program in the settings or with --python.");
    }

    private static boolean isPython3(String program) throws InterruptedException {
        try {
            Process test = new ProcessBuilder(program, "-c", VERSION_TEST)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            test.getOutputStream().close();
            return test.waitFor() == 0;
        } catch (IOException noSuchProgram) {
            return false;
        }
    }
}
