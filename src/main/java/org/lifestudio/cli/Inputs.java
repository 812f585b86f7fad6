package org.lifestudio.cli;

import org.lifestudio.format.Document;
import org.lifestudio.format.Reading;
import org.lifestudio.library.Sources;

/** Reads a FILE argument, with its progress and warnings on standard error. */
final class Inputs {
    static final String HELP = "a pattern file, - for standard input, a built-in name or an apgcode.";

    private Inputs() {}

    static Document read(String argument, Console console) {
        Reading reading = Sources.read(argument, console.in(), console.progress("Reading " + argument));
        for (String warning : reading.warnings()) {
            console.warn(argument, warning);
        }
        return reading.document();
    }
}
