package org.lifestudio.engine.hashlife;

import java.math.BigInteger;
import java.util.Optional;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.TreeCentre;
import org.lifestudio.engine.BirthsAndDeaths;
import org.lifestudio.engine.Counters;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.ViewCells;
import org.lifestudio.engine.kernel.Kernel;

/** HashLife for two states, with leaves of 16 by 16 cells. */
public final class HashLife extends HashedPlane {
    private final TreeExporter exporter;
    private final NodeCounter counter;
    private Pattern last = Pattern.EMPTY;

    public HashLife(Kernel kernel, Pattern pattern, EngineOptions options) {
        super((nodes, interner) -> new LeafStepper(nodes, interner, kernel), 0, TreeCentre.of(pattern), options);
        exporter = new TreeExporter(nodes);
        counter = new NodeCounter(nodes);
        pool.closeIfFails(() -> replace(pattern));
    }

    @Override
    public void edit(Pattern cleared, Cells set) {
        Pattern edited = snapshot().minus(cleared).union(set.occupied());
        editWithRoom(() -> replace(edited));
    }

    /**
     * Replaces all the cells by a pattern, importing only what differs from the last snapshot, which must be up to
     * date.
     */
    private void replace(Pattern pattern) {
        int level = Math.max(levelOf(root()), centre.levelFor(pattern));
        int old = withRoom(() -> grown(root(), level));
        Node tree = centre.cut(pattern, level);
        Node oldTree = centre.cut(last, level);
        TreeImporter importer = new TreeImporter(nodes, interner);
        replaceRoot(() -> importer.number(tree, oldTree, old));
        last = pattern;
    }

    @Override
    public Cells cells() {
        last = centre.place(tree(root()));
        return Cells.of(last);
    }

    @Override
    public Counters counters() {
        BigInteger population = counter.population(root());
        long half = 1L << (levelOf(root()) - 1);
        Optional<Box> bounds = counter.bounds(root()).map(box -> box.moved(centre.x() - half, centre.y() - half));
        int before = rootBefore();
        if (before == NodeStore.NONE) {
            return new Counters(population, bounds, null);
        }
        BigInteger survivors = counter.overlap(before, root());
        return new Counters(population, bounds, BirthsAndDeaths.of(counter.population(before), population, survivors));
    }

    @Override
    public ViewCells view(Box area, int level) {
        ViewBuilder builder = new ViewBuilder(nodes, counter, exporter, area, level);
        Node now = builder.build(root(), centre);
        int before = level == 0 ? rootBefore() : NodeStore.NONE;
        return new ViewCells(
                centre.holds(now) ? centre.place(now) : snapshot(),
                before == NodeStore.NONE ? null : centre.place(builder.build(before, centre)));
    }

    @Override
    Node tree(int node) {
        return exporter.toTree(node, centre.cut(last, levelOf(node)));
    }

    @Override
    void forgetNumbers() {
        counter.forget();
        exporter.forget();
    }
}
