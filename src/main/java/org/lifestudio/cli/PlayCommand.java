package org.lifestudio.cli;

import org.lifestudio.core.Box;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Pattern;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.Engines;
import picocli.CommandLine.Option;

/** {@code life play}: prints the generations of a random torus. */
final class PlayCommand implements Action {
    @Option(names = "--size", paramLabel = "WxH", description = "The size of the board. Default: 42x32.")
    private String size = "42x32";

    @Option(names = "-g", paramLabel = "N", converter = Values.Generations.class, description = "Generations to play.")
    private long generations;

    @Override
    public int run(Console console) {
        Grid grid = Values.torus(size);
        Box box = grid.box();
        try (Engine engine =
                Engines.open(Boards.random(grid, Boards.DENSITY, Boards.newSeed()), EngineOptions.defaults())) {
            for (long generation = 0; generation <= generations; generation++) {
                Pattern cells = engine.snapshot();
                for (long y = box.y(); y < box.bottom(); y++) {
                    StringBuilder row = new StringBuilder();
                    for (long x = box.x(); x < box.right(); x++) {
                        row.append(cells.isAlive(x, y) ? 'O' : '.');
                    }
                    console.println(row.toString());
                }
                console.println("");
                engine.advance(1);
            }
        }
        return OK;
    }
}
