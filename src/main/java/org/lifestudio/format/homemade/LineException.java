package org.lifestudio.format.homemade;

import org.lifestudio.core.feedback.LifeException;

/** A line that seems to belong to a board, and cannot be read. */
public final class LineException extends LifeException {
    private final int line;

    LineException(TextLine line, String message) {
        super(message);
        this.line = line.number();
    }

    public int line() {
        return line;
    }
}
