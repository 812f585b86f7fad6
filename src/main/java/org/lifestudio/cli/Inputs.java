package org.lifestudio.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.lifestudio.core.LifeException;
import org.lifestudio.core.Progress;
import org.lifestudio.format.Apgcode;
import org.lifestudio.format.Document;
import org.lifestudio.format.PatternInput;
import org.lifestudio.format.Reading;
import org.lifestudio.library.BuiltIns;
import org.lifestudio.library.Entry;

/** What a FILE argument stands for. */
final class Inputs {
    static final String HELP = "a pattern file, - for standard input, a built-in name or an apgcode.";

    private Inputs() {}

    /** A file wins over a name or code of the same spelling. Warnings go to standard error. */
    static Document read(String argument, Console console) {
        Progress progress = console.progress("Reading " + argument);
        Reading reading = argument.equals("-")
                ? PatternInput.read(console.in(), "standard input", progress)
                : read(argument, progress);
        for (String warning : reading.warnings()) {
            console.warn(argument, warning);
        }
        return reading.document();
    }

    private static Reading read(String argument, Progress progress) {
        Path file = path(argument);
        boolean bareName = file.getParent() == null && !argument.endsWith("/");
        if (bareName && (!Files.exists(file) || Files.isDirectory(file))) {
            Optional<Entry> builtIn = BuiltIns.find(argument);
            if (builtIn.isPresent()) {
                return builtIn.get().load(progress);
            }
        }
        if (!Files.exists(file) && Apgcode.matches(argument)) {
            return PatternInput.readText(argument, argument, progress);
        }
        if (bareName && Files.notExists(file) && !argument.contains(".")) {
            throw new LifeException(argument + ": There is no such file, and no built-in pattern of that name.");
        }
        return PatternInput.read(file, progress);
    }

    private static Path path(String argument) {
        try {
            return Path.of(argument);
        } catch (InvalidPathException fault) {
            throw new LifeException(
                    argument + ": This name cannot be used here. If it has letters beyond ASCII, use a UTF-8 locale.",
                    fault);
        }
    }
}
