package org.lifestudio;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Starts a test's {@code main} in a process of its own, for what needs a small heap or a signal. */
public final class ChildJvm {
    private ChildJvm() {}

    /** Its standard error is merged into its standard output. */
    public static Process start(Class<?> main, int heapMegabytes, Object... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heapMegabytes + "m",
                "-XX:+UseG1GC",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        Arrays.stream(args).map(String::valueOf).forEach(command::add);
        ProcessBuilder child = new ProcessBuilder(command).redirectErrorStream(true);
        child.environment().remove("JAVA_TOOL_OPTIONS");
        return child.start();
    }
}
