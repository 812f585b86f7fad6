package org.lifestudio.engine.hashlife;

import java.util.function.BooleanSupplier;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.CellsNode;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.TreeCentre;
import org.lifestudio.core.rule.LocalRule;
import org.lifestudio.core.rule.States;
import org.lifestudio.engine.BirthsAndDeaths;
import org.lifestudio.engine.Counters;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.ViewCells;

/** HashLife for any 3 by 3 rule that one kernel cannot run. Its leaves are 8 or 4 cells wide: see {@link StateLeaves}. */
public final class StateHashLife extends HashedPlane {

    private final LocalRule rule;
    private final StateTrees trees;
    private boolean oddGeneration;

    /**
     * Loads a board, which must be on the plane and have a {@link LocalRule}. Neither it nor any edit may need more than the
     * given number of layers.
     */
    public StateHashLife(World world, int layers, EngineOptions options) {
        this(world, StateLeaves.of((LocalRule) world.rule(), layers), options);
    }

    private StateHashLife(World world, StateLeaves leaves, EngineOptions options) {
        super(leaves::newStepper, leaves.extraLevels(), TreeCentre.of(world.pattern()), options);
        rule = (LocalRule) world.rule();
        trees = new StateTrees(nodes, interner, leaves, rule.states());
        oddGeneration = world.generation().testBit(0);
        pool.closeIfFails(() -> replace(world.cells()));
    }

    @Override
    public long advance(long generations, BooleanSupplier stop) {
        long done = super.advance(generations, stop);
        oddGeneration ^= done % 2 == 1;
        return done;
    }

    @Override
    public void edit(Pattern cleared, Cells set) {
        Cells edited = cells().minus(cleared).overlaid(set);
        editWithRoom(() -> replace(edited));
    }

    private void replace(Cells cells) {
        int level = centre.levelFor(cells.occupied());
        long half = 1L << (level - 1);
        CellsNode tree = CellsNode.of(cells, level, centre.x() - half, centre.y() - half);
        replaceRoot(() -> trees.number(tree, oddGeneration && rule.alternates()));
    }

    @Override
    public Cells cells() {
        return cellsOf(root());
    }

    private Cells cellsOf(int node) {
        long half = 1L << (levelOf(node) - 1);
        return trees.tree(node).at(centre.x() - half, centre.y() - half);
    }

    @Override
    public Counters counters() {
        Cells now = cells();
        int before = rootBefore();
        return new Counters(
                States.alive(rule, now).population(),
                now.occupied().bounds(),
                before == NodeStore.NONE ? null : BirthsAndDeaths.between(cellsOf(before), now, rule));
    }

    @Override
    public ViewCells view(Box area, int level) {
        int before = level == 0 ? rootBefore() : NodeStore.NONE;
        return new ViewCells(cells(), before == NodeStore.NONE ? null : cellsOf(before));
    }

    @Override
    Node tree(int node) {
        return trees.tree(node).layers().get(0);
    }

    @Override
    void forgetNumbers() {
        trees.forget();
    }
}
