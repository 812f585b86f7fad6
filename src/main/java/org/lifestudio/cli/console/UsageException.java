package org.lifestudio.cli.console;

/** A fault in the command line itself, which ends with exit status 2. */
public final class UsageException extends RuntimeException {
    public UsageException(String message) {
        super(message);
    }

    public UsageException(RuntimeException refusal) {
        super(refusal.getMessage(), refusal);
    }
}
