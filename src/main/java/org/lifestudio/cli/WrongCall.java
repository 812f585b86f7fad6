package org.lifestudio.cli;

/** A fault in the command line itself, which ends with exit status 2. */
final class WrongCall extends RuntimeException {
    WrongCall(String message) {
        super(message);
    }

    WrongCall(RuntimeException refusal) {
        super(refusal.getMessage(), refusal);
    }
}
