package org.lifestudio.storage.encoding;

import org.lifestudio.core.feedback.LifeException;

/** A stored board that is whole, but does not fit in this heap. */
public final class BoardTooLargeException extends LifeException {
    public BoardTooLargeException() {
        super("It needs more memory than Life Studio has been given.");
    }
}
