package org.lifestudio.cli.console;

import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.library.Sources;

/** Reads a FILE argument, with its progress and warnings on standard error. */
public final class Inputs {
    public static final String HELP = "a pattern file, - for standard input, a built-in name or an apgcode.";

    private Inputs() {}

    public static PatternFile read(String argument, Console console) {
        Reading reading = Sources.read(argument, console.in(), console.progress("Reading " + argument));
        for (String warning : reading.warnings()) {
            console.warn(argument, warning);
        }
        return reading.document();
    }
}
