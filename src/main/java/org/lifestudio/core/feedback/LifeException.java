package org.lifestudio.core.feedback;

/** A refusal or a limit, with a message written for the user. */
public class LifeException extends RuntimeException {
    public LifeException(String message) {
        super(message);
    }

    public LifeException(String message, Throwable cause) {
        super(message, cause);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
