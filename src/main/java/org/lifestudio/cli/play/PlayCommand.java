package org.lifestudio.cli.play;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;
import org.lifestudio.cli.console.BoardOptions;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.console.Terminals;
import org.lifestudio.cli.console.UsageException;
import org.lifestudio.cli.console.Values;
import org.lifestudio.core.Grid;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.Snapshot;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life play}: the game in a terminal, or as plain frames in a pipe. */
public final class PlayCommand implements Command {
    private static final String BANNER = """
            #     ###  #####  #####      ####  #####  #   #  ####   ###   ###
            #      #   #      #         #        #    #   #  #   #   #   #   #
            #      #   ####   ####       ###     #    #   #  #   #   #   #   #
            #      #   #      #             #    #    #   #  #   #   #   #   #
            ##### ###  #      #####     ####     #     ###   ####   ###   ###
            """;
    private static final String USUAL_SIZE = "42x32";
    private static final String USUAL_DELAY = "100";

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "In place of a random board: " + Inputs.HELP)
    private @Nullable String file;

    @Option(names = "--size", paramLabel = "WxH", description = "Play on a torus of this size.")
    private @Nullable String size;

    @Option(names = "--delay", paramLabel = "MS", description = "Between generations, from 0 to 5000 ms.")
    private @Nullable String delay;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same random board.")
    private @Nullable Long seed;

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Stop after this many. Default: when the board is empty or no longer changes.")
    private @Nullable Long generations;

    @Mixin
    private Inputs inputs = new Inputs();

    @Override
    public int run(Console console) {
        if (file != null && seed != null) {
            throw new UsageException("--seed is for a random board, and does not go with FILE.");
        }
        inputs.check(Stream.ofNullable(file).toList());
        Optional<Grid> grid = Optional.ofNullable(size).map(Values::torus);
        Optional<Integer> millis = Optional.ofNullable(delay).map(PlayCommand::millis);
        Optional<World> given = Optional.ofNullable(file).map(name -> read(name, grid, console));
        try {
            if (console.isInteractive()) {
                animate(given, grid, millis, console);
            } else {
                World world = given.orElseGet(() -> random(grid.orElseGet(() -> Values.torus(USUAL_SIZE)), console));
                printFrames(world, millis.orElse(generations == null ? millis(USUAL_DELAY) : 0), console);
            }
        } catch (IOException fault) {
            throw new LifeException("The terminal could not be used: " + fault.getMessage(), fault);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        return OK;
    }

    private World read(String name, Optional<Grid> grid, Console console) {
        World world = inputs.read(name, console).world();
        return grid.map(torus -> BoardOptions.moved(world, torus, name, console))
                .orElse(world);
    }

    private World random(Grid grid, Console console) {
        World soup = BoardOptions.random(grid, BoardOptions.DENSITY, seed == null ? BoardOptions.newSeed() : seed);
        return inputs.changed(soup, "the random board", console);
    }

    private static int millis(String text) {
        return Counts.parse(text)
                .filter(count -> count.compareTo(BigInteger.valueOf(Pace.LONGEST_DELAY)) <= 0)
                .orElseThrow(
                        () -> new UsageException("The delay must be a whole number from 0 to 5000, not " + text + "."))
                .intValue();
    }

    private void animate(Optional<World> given, Optional<Grid> grid, Optional<Integer> millis, Console console)
            throws IOException, InterruptedException {
        console.out().println(BANNER);

        World world = given.orElseGet(() -> random(
                grid.orElseGet(() -> ask("Size", USUAL_SIZE, Values::torus, console::readLine, console)), console));
        int pause = millis.orElseGet(
                () -> ask("Delay in ms", USUAL_DELAY, PlayCommand::millis, console::readLine, console));
        try (Terminal terminal = Terminals.open();
                Game game = new Game(world, pause, generations)) {
            new Screen(terminal, game).play();
        }
    }

    /** Repeats a question until the parser accepts the answer. An empty answer stands for the usual value. */
    static <T> T ask(
            String question,
            String usual,
            Function<String, T> parser,
            Supplier<@Nullable String> keyboard,
            Console console) {
        while (true) {
            console.out().print(question + " [" + usual + "]: ");
            String answer = keyboard.get();
            try {
                return parser.apply(answer == null || answer.isBlank() ? usual : answer.strip());
            } catch (UsageException wrong) {
                console.println(String.valueOf(wrong.getMessage()));
            }
        }
    }

    /**
     * Prints a frame for every generation. It advances one at a time, so none is skipped however slowly they are read.
     */
    private void printFrames(World world, int millis, Console console) throws InterruptedException {
        TextFrames frames = new TextFrames();
        try (Game game = new Game(world, 0, generations)) {
            Snapshot snapshot = game.await(0);
            while (true) {
                console.out().println(String.join(System.lineSeparator(), frames.plain(snapshot)));
                Optional<String> ending = game.ending(snapshot);
                ending.ifPresent(reason -> console.println("! Finished: " + reason + "."));
                if (ending.isPresent() || console.out().checkError()) {
                    return;
                }
                Thread.sleep(millis);
                BigInteger before = snapshot.world().generation();
                game.playFor(1);
                while (snapshot.world().generation().equals(before) || snapshot.isRunning()) {
                    snapshot = game.await(1000);
                }
            }
        }
    }
}
