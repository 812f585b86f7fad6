package org.lifestudio.engine.layers;

import java.math.BigInteger;
import java.util.Collection;
import java.util.Optional;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.BirthsAndDeaths;
import org.lifestudio.engine.Counters;

/** Counts the live cells of tiles, and what the last generation did to them. */
final class LayerCounter {
    private LayerCounter() {}

    static Counters count(Collection<LayerTile> tiles, Rule rule, boolean hasGenerationBefore) {
        boolean marked = rule instanceof MarkedRule;
        long population = 0;
        long births = 0;
        long deaths = 0;
        boolean changed = rule.alternates();
        Box bounds = null;
        for (LayerTile tile : tiles) {
            Leaf occupied = tile.layers[0];
            population += occupied.count() - (marked ? tile.layers[1].count() : 0);
            if (!occupied.isEmpty() && (bounds == null || !bounds.contains(tile.box()))) {
                Box box = occupied.bounds().moved(tile.x, tile.y);
                bounds = bounds == null ? box : bounds.union(box);
            }
            for (int y = 0; y < Leaf.SIDE && tile.before != tile.layers; y++) {
                changed = true;
                births += Long.bitCount(alive(tile.layers, y, marked) & ~alive(tile.before, y, marked));
                deaths += Long.bitCount(alive(tile.before, y, marked) & ~alive(tile.layers, y, marked));
            }
        }
        BirthsAndDeaths last = BirthsAndDeaths.of(deaths, births, 0).withOtherChanges(changed);
        return new Counters(
                BigInteger.valueOf(population), Optional.ofNullable(bounds), hasGenerationBefore ? last : null);
    }

    private static long alive(Leaf[] layers, int y, boolean marked) {
        return marked ? layers[0].row(y) ^ layers[1].row(y) : layers[0].row(y);
    }
}
