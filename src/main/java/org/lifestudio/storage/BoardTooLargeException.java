package org.lifestudio.storage;

import org.lifestudio.core.feedback.LifeException;

/** A stored board that is whole, but does not fit in this heap. */
final class BoardTooLargeException extends LifeException {
    BoardTooLargeException() {
        super("It needs more memory than Life Studio has been given.");
    }
}
