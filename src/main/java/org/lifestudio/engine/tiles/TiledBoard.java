package org.lifestudio.engine.tiles;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.LeafCount;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.TreeCentre;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.engine.BirthsAndDeaths;
import org.lifestudio.engine.Counters;
import org.lifestudio.engine.kernel.WorkerPool;
import org.lifestudio.engine.layers.Layering;

/**
 * A board's cells as tiles: one map, one account of changes, and a {@link TileLayer} for each bit of state. It does
 * everything with them but compute their future.
 *
 * <p>Under History, a glider leaves an envelope that would soon fill the memory with tiles. But the envelope has no effect
 * on any cell, so a tile that holds nothing else is dropped like a blank one, and its cells join the {@link #trail}.
 */
final class TiledBoard implements TileMap.Listener {
    final TileMap map;
    final TileReach reach;
    final TileChanges changes = new TileChanges();
    final DueRows due;
    final List<TileLayer> layers = new ArrayList<>();

    /** The phase that holds the present generation. */
    int phase;

    private final Layering layering;
    private final TreeCentre centre;
    private final WorkerPool pool;

    /** Cells that belong to the envelope wherever the tiles have none. Its equal leaves are shared, so it is small. */
    private Pattern trail = Pattern.EMPTY;

    /** Makes an empty board whose tiles line up with the world's cells. */
    TiledBoard(World world, WorkerPool pool) {
        this.pool = pool;
        layering = new Layering(world.rule());
        centre = TreeCentre.of(world.pattern());
        map = new TileMap(centre, this);
        reach = new TileReach(map, world.topology(), world.rule().range());
        due = new DueRows(map, reach, changes, pool);
    }

    @Override
    public void adding(int tile) {
        for (TileLayer layer : layers) {
            layer.cells().makeRoomFor(tile);
        }
    }

    @Override
    public void renumbered(Renumbering renumbering) {
        changes.renumber(renumbering);
        for (TileLayer layer : layers) {
            layer.renumber(renumbering);
        }
    }

    /** Checks, before anything is changed, that the memory allows for the given number of new tiles and layers in all. */
    @FunctionalInterface
    interface Room {
        void require(double tiles, int layers);
    }

    /** Clears some cells and then sets some, which must lie within the edges. */
    void edit(Pattern cleared, Cells set, Room room) {
        boolean isLoading = layers.isEmpty();
        int needed = Math.max(layers.size(), layering.layersFor(set));
        boolean keepsTrail = layering.hasInertEnvelope(needed);
        Pattern envelope = keepsTrail ? set.inState(MarkedRule.ENVELOPE) : Pattern.EMPTY;
        Cells rest = envelope.isEmpty() ? set : set.minus(envelope);
        double tiles = LeafCount.of(rest.occupied()).tiles()
                + (keepsTrail ? 0 : LeafCount.of(trail).tiles());
        room.require(tiles, needed);
        map.reserve((int) (1.5 * tiles) + TileCounts.GROUP);
        while (layers.size() < needed) {
            layers.add(TileLayer.blank(centre, map, pool));
        }
        if (!keepsTrail) {
            write(occupied(), trail, true);
        }
        trail = keepsTrail ? linedUp(trail.minus(cleared).union(envelope)) : Pattern.EMPTY;
        List<Pattern> patterns = layering.split(rest);
        for (int i = 0; i < needed; i++) {
            clear(layers.get(i), cleared);
            clear(layers.get(i), needed > 1 ? set.occupied() : Pattern.EMPTY);
            write(layers.get(i), patterns.get(i), true);
            if (isLoading) {
                layers.get(i).trees().remember(patterns.get(i), phase);
            }
        }
    }

    /** Clears cells by going through the layer's own in their area, since those to clear may be far more than that. */
    private void clear(TileLayer layer, Pattern cleared) {
        cleared.bounds().ifPresent(area -> {
            layer.counts().update();
            write(
                    layer,
                    Objects.requireNonNull(layer.trees().view(area, 0, phase)).intersection(cleared),
                    false);
        });
    }

    /** Sets or clears a pattern's cells in one layer, adding tiles where it must. */
    private void write(TileLayer layer, Pattern pattern, boolean set) {
        linedUp(pattern).forEachLeaf((left, top, leaf) -> {
            long last = left + Leaf.SIDE - 1 - leaf.margin(Node.Side.RIGHT);
            for (long x = map.leftOfTileAt(left + leaf.margin(Node.Side.LEFT)); x <= last; x += Tile.WIDTH) {
                int tile = map.findOrAdd(x, top);
                layer.cells().write(tile, phase, leaf, (int) (left - x), set, changes);
                layer.counts().markOutOfDate(tile, phase);
                layer.trees().markWritten(tile);
            }
        });
    }

    /** Returns the same cells in a tree whose leaves have the same rows as the tiles. */
    private Pattern linedUp(Pattern pattern) {
        return withRoot(pattern, centre.levelFor(pattern));
    }

    private Pattern withRoot(Pattern pattern, int level) {
        return centre.place(centre.cut(pattern, level));
    }

    /** Drops the tiles that are at rest and are blank or hold only an envelope, and renumbers the rest. */
    void sweep() {
        boolean keepsTrail = layering.hasInertEnvelope(layers.size());
        BitSet dropped = new BitSet();
        for (int tile = Tile.NONE + 1; tile < map.end(); tile++) {
            dropped.set(tile, changes.isAtRest(tile));
        }
        for (int i = 0; i < layers.size(); i++) {
            layers.get(i).trees().markTilesDropped();
            if (!keepsTrail || i != layering.occupiedLayer()) {
                layers.get(i).counts().update();
                layers.get(i).counts().keepBlank(dropped);
            }
        }
        if (keepsTrail) {
            trail = occupied().trees().moveInto(trail, dropped, phase);
        }
        map.keepOnly(tile -> !dropped.get(tile));
    }

    /** Refuses the generation that a pass has just computed into the other phase, if it has left the plane. */
    void requireOnPlane() {
        occupied().counts().update();
        Box bounds = occupied().counts().total(phase ^ 1).bounds();
        if (bounds != null && !Pattern.PLANE.contains(bounds)) {
            // The pass has overwritten the cells of two passes ago, so everything must be computed again.
            TileCells cells = occupied().cells();
            for (int tile = Tile.NONE + 1; tile < map.end(); tile++) {
                changes.edited(
                        tile,
                        cells.liveRows(tile, 0) | cells.liveRows(tile, 1),
                        cells.liveColumns(tile, 0) | cells.liveColumns(tile, 1));
            }
            throw Pattern.beyondReach();
        }
    }

    Cells cells() {
        List<Pattern> patterns = new ArrayList<>();
        for (TileLayer layer : layers) {
            layer.counts().update();
            patterns.add(layer.trees().snapshot(phase));
        }
        return join(patterns, trail);
    }

    /** Returns one phase as {@link Engine#view} asks, or null if blocks of that level would reach beyond the plane. */
    @Nullable
    Cells view(Box area, int level, int shownPhase) {
        List<Pattern> patterns = new ArrayList<>();
        for (TileLayer layer : layers) {
            layer.counts().update();
            Pattern pattern = layer.trees().view(area, level, shownPhase);
            if (pattern == null) {
                return null;
            }
            patterns.add(pattern);
        }
        return join(patterns, trail.cropped(area));
    }

    private Cells join(List<Pattern> patterns, Pattern envelope) {
        if (!envelope.isEmpty()) {
            // With one root, the union shares the nodes of both, and its blocks line up as theirs do.
            Pattern inTiles = patterns.get(layering.occupiedLayer());
            int level = Math.max(centre.levelFor(inTiles), centre.levelFor(envelope));
            patterns.set(layering.occupiedLayer(), withRoot(inTiles, level).union(withRoot(envelope, level)));
        }
        return layering.join(patterns);
    }

    /** Counts the cells, and the last generation's changes too if the other phase holds the generation before. */
    Counters counters(boolean hasGenerationBefore) {
        TileCounts counts = layers.get(0).counts();
        counts.update();
        occupied().counts().update();
        long population = counts.total(phase).population();
        Optional<Box> bounds = Stream.concat(
                        Stream.ofNullable(occupied().counts().total(phase).bounds()), trail.bounds().stream())
                .reduce(Box::union);
        if (!hasGenerationBefore) {
            return new Counters(BigInteger.valueOf(population), bounds, null);
        }
        BirthsAndDeaths last = BirthsAndDeaths.of(counts.total(phase ^ 1).population(), population, counts.survivors());
        boolean otherChanges =
                last.equals(BirthsAndDeaths.NONE) && (layering.rule().alternates() || phasesDiffer());
        return new Counters(BigInteger.valueOf(population), bounds, last.withOtherChanges(otherChanges));
    }

    private boolean phasesDiffer() {
        for (TileLayer layer : layers) {
            TileCounts counts = layer.counts();
            counts.update();
            if (counts.total(0).population() + counts.total(1).population() != 2 * counts.survivors()) {
                return true;
            }
        }
        return false;
    }

    private TileLayer occupied() {
        return layers.get(layering.occupiedLayer());
    }
}
