package org.lifestudio.library;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Apgcode;
import org.lifestudio.format.Reading;
import org.lifestudio.format.read.PatternInput;

/** What a FILE argument stands for: a file, standard input, a built-in pattern or an apgcode. */
public final class Sources {
    private Sources() {}

    /** A file wins over a name or code of the same spelling. */
    public static Reading read(String argument, InputStream standardInput, Progress progress) {
        if (argument.equals("-")) {
            return PatternInput.read(standardInput, "standard input", progress);
        }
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
            throw new LifeException(argument + ": This cannot be a file's name. " + fault.getReason() + ".", fault);
        }
    }
}
