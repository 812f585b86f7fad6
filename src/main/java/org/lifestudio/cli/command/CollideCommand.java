package org.lifestudio.cli.command;

import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.UsageException;

/** {@code life collide}. */
public final class CollideCommand implements Command {
    @Override
    public int run(Console console) {
        throw new UsageException("This command is not built yet.");
    }
}
