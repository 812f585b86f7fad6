package org.lifestudio.core;

import java.math.BigInteger;
import java.util.Optional;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.States;

/** Everything that decides the future: a rule, a topology and the cells, at a generation. */
public record World(Rule rule, Topology topology, Cells cells, BigInteger generation) {
    /** Drops the cells that lie outside the topology. */
    public World {
        whyNot(rule, topology).ifPresent(why -> {
            throw new LifeException(why);
        });
        cells = topology instanceof Topology.Plane ? cells : cells.cropped(topology.box());
    }

    /** Empty if the two go together. */
    public static Optional<String> whyNot(Rule rule, Topology topology) {
        return rule.range() > 1 && !topology.isUntwisted()
                ? Optional.of("The rule " + rule
                        + " sees further than one cell, so its grid must have dead edges or be a torus.")
                : Optional.empty();
    }

    public static World of(Rule rule, Topology topology, Cells cells) {
        return new World(rule, topology, cells, BigInteger.ZERO);
    }

    /** With every cell of the pattern in state 1. */
    public static World of(Rule rule, Topology topology, Pattern pattern) {
        return of(rule, topology, Cells.of(pattern));
    }

    /** The cells whose state is not 0. */
    public Pattern pattern() {
        return cells.occupied();
    }

    /** The cells that count towards the population. */
    public Pattern alive() {
        return States.alive(rule, cells);
    }

    public World with(Cells newCells) {
        return new World(rule, topology, newCells, generation);
    }

    /** States become their nearest under the new rule. */
    public World with(Rule newRule) {
        return new World(newRule, topology, States.converted(cells, rule, newRule), generation);
    }

    public World with(Topology newTopology) {
        return new World(rule, newTopology, cells, generation);
    }

    public World at(BigInteger newGeneration) {
        return new World(rule, topology, cells, newGeneration);
    }

    /** The live cells of a History or Super board, under its base rule. Any other board is left as it is. */
    public World unmarked() {
        return rule instanceof MarkedRule marked ? with(marked.base()) : this;
    }

    /** The same, unless the board has walls, without which it would run differently. */
    public World unmarkedIfAlike() {
        return rule instanceof MarkedRule && cells.inState(MarkedRule.WALL).isEmpty() ? unmarked() : this;
    }
}
