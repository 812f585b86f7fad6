package org.lifestudio.cli.console;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Format;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.format.write.Loss;
import org.lifestudio.format.write.PatternOutput;
import picocli.CommandLine.Option;

/**
 * The option {@code -o}, of every command whose result is a pattern. It warns before the file is written, and never replaces
 * an input with less. If the option is not given, its methods do nothing.
 */
public final class OutputFile {

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Write the result to a .rle, .cells, .lif or .mc file, with .gz to compress it.")
    private @Nullable Path path;

    private final Set<String> warned = new HashSet<>();

    /** Refuses, before any work, a file that could not take the result of those inputs. */
    public void check(List<String> inputs) {
        if (path == null) {
            return;
        }
        if (inputs.size() > 1) {
            throw new UsageException("-o takes the result of one input, and there are " + inputs.size() + ".");
        }
        try {
            PatternOutput.formatOf(path);
        } catch (LifeException refusal) {
            throw new UsageException(refusal);
        }
        requireFolder(path);
    }

    public boolean isGiven() {
        return path != null;
    }

    /** Refuses a path whose folder does not exist. */
    public static void requireFolder(Path path) {
        Path folder = path.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new LifeException(path + " cannot be saved: there is no folder " + folder + ".");
        }
    }

    /** Refuses to write to a path from which a FILE argument was read. The cause is a sentence. */
    public static void refuseIfInput(Path path, String argument, String cause) {
        if (isInput(path, argument)) {
            throw new LifeException(
                    "-o " + path + " would replace the input with less. " + cause + " Write to another file.");
        }
    }

    public void refuseIfInput(String argument, String cause) {
        if (path != null) {
            refuseIfInput(path, argument, cause);
        }
    }

    /**
     * Looks ahead, before the slow work, to saving a result like that one. If the path is the input's own, anything
     * serious that would be lost is refused. Otherwise it is warned of now.
     */
    public void expect(PatternFile result, String argument, Reading source, Console console) {
        if (path == null) {
            return;
        }
        if (source.holdsMore()) {
            refuseIfInput(argument, whatElseItHolds(source));
        }
        Format format = PatternOutput.formatOf(path);
        List<Loss> serious = PatternOutput.losses(result, format).stream()
                .filter(Loss::serious)
                .toList();
        if (!serious.isEmpty()) {
            refuseIfInput(argument, format.title() + " cannot hold " + Loss.listed(serious) + ".");
            PatternOutput.warnings(result, format).forEach(warning -> warn(warning, console));
        }
    }

    /** Warns of whatever has not been warned of yet, and then saves. */
    public void save(PatternFile result, Console console) {
        if (path != null) {
            PatternOutput.warnings(result, PatternOutput.formatOf(path)).forEach(warning -> warn(warning, console));
            PatternOutput.save(result, path, console.progress("Writing " + path));
        }
    }

    public void warn(String warning, Console console) {
        if (path != null && warned.add(warning)) {
            console.warn(path.toString(), warning);
        }
    }

    /** The two may be spelt differently or joined by a link, and standard input may be redirected from the file. */
    private static boolean isInput(Path path, String argument) {
        try {
            return Files.exists(path)
                    && Files.isSameFile(path, Path.of(argument.equals("-") ? "/dev/stdin" : argument));
        } catch (IOException | InvalidPathException noFile) {
            return false;
        }
    }

    private static String whatElseItHolds(Reading source) {
        return source.warningsWithoutChoice().stream()
                .findFirst()
                .orElse("It holds text or other content beside the pattern, which would be deleted.");
    }
}
