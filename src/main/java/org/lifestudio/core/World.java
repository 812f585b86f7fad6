package org.lifestudio.core;

import java.math.BigInteger;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;

/** Everything that decides the future: a rule, a topology and the live cells, at a generation. */
public record World(Rule rule, Topology topology, Pattern pattern, BigInteger generation) {
    /** Drops the cells that lie outside a grid. */
    public World {
        pattern = topology instanceof Grid grid ? pattern.cropped(grid.box()) : pattern;
    }

    public static World of(Rule rule, Topology topology, Pattern pattern) {
        return new World(rule, topology, pattern, BigInteger.ZERO);
    }

    public World with(Pattern newPattern) {
        return new World(rule, topology, newPattern, generation);
    }

    public World with(Rule newRule) {
        return new World(newRule, topology, pattern, generation);
    }

    public World with(Topology newTopology) {
        return new World(rule, newTopology, pattern, generation);
    }

    public World at(BigInteger newGeneration) {
        return new World(rule, topology, pattern, newGeneration);
    }
}
