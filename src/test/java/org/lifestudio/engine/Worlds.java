package org.lifestudio.engine;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Branch;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.block.BlockBits;
import org.lifestudio.core.rule.block.Hensel;
import org.lifestudio.core.rule.block.Neighbourhood;
import org.lifestudio.engine.auto.Engines;

/** Makes rules, grids and soups from a seed, and has short ways to run them. */
public final class Worlds {

    private Worlds() {}

    public static EngineOptions options(EngineKind kind) {
        return EngineOptions.defaults().withKind(kind);
    }

    public static World plane(Pattern pattern) {
        return World.of(Rule.LIFE, Topology.PLANE, pattern);
    }

    public static Pattern after(long generations, World world, EngineOptions options) {
        try (Engine engine = Engines.open(world, options)) {
            engine.advance(generations);
            return engine.snapshot();
        }
    }

    /** Advances until the engine refuses with the given reason, and returns how many generations it did. */
    static long untilRefused(Engine engine, long generations, String reason) {
        long[] done = {0};
        assertThatThrownBy(() -> {
                    while (done[0] < generations) {
                        done[0] += engine.advance(generations - done[0], () -> false);
                    }
                })
                .isInstanceOf(LifeException.class)
                .hasMessageContaining(reason);
        return done[0];
    }

    /** Repeats the pattern's leaf at the origin 2^doublings times, across and down. */
    static Pattern repeated(Pattern pattern, int doublings) {
        Node node = pattern.square(Leaf.LEVEL, 0, 0);
        for (int i = 0; i < doublings; i++) {
            node = Branch.of(node, node, node, node);
        }
        return Pattern.of(node, 0, 0);
    }

    public static Pattern soup(int side, long seed) {
        return new Soup(Box.centred(side, side), 0.5, seed).cells();
    }

    public static Pattern soup(Box box, Random random) {
        return new Soup(box, random.nextDouble(0.1, 0.7), random.nextLong()).cells();
    }

    static BinaryRule rule(Random random) {
        return switch (random.nextInt(4)) {
            case 0 -> lifeLike(random);
            case 1 -> isotropic(random);
            default -> Rule.LIFE;
        };
    }

    public static BinaryRule lifeLike(Random random) {
        return BinaryRule.lifeLike(random.nextInt(512) & ~1, random.nextInt(512));
    }

    public static BinaryRule isotropic(Random random) {
        double share = random.nextDouble();
        return (BinaryRule) Rule.parse("B" + terms(1, share, random) + "/S" + terms(0, share, random));
    }

    private static String terms(int least, double share, Random random) {
        StringBuilder terms = new StringBuilder();
        for (int count = least; count <= 8; count++) {
            int neighbours = count;
            TreeSet<Character> letters = new TreeSet<>();
            IntStream.range(0, BlockBits.BLOCKS)
                    .filter(cells -> Neighbourhood.MOORE.count(cells) == neighbours)
                    .forEach(cells -> letters.add(Hensel.letter(cells)));
            letters.removeIf(letter -> random.nextDouble() > share);
            if (!letters.isEmpty()) {
                terms.append(count);
                letters.stream().filter(Character::isLetter).forEach(terms::append);
            }
        }
        return terms.toString();
    }

    /** Returns a random grid with any kind of edges. It is often tiny, and often about a word or two wide. */
    static Grid grid(Random random) {
        int width = random.nextBoolean() ? random.nextInt(1, 9) : random.nextInt(44, 131);
        int height = random.nextInt(1, width < 9 ? 100 : 9);
        int shift = random.nextInt(-9, 10);
        List<Edges> kinds = List.of(
                Edges.DEAD,
                Edges.WRAPPED,
                new Edges.Torus(shift, 0),
                new Edges.Torus(0, shift),
                new Edges.Klein(random.nextBoolean(), random.nextBoolean()),
                new Edges.CrossSurface(),
                new Edges.Sphere());
        Edges edges = kinds.get(random.nextInt(kinds.size()));
        int side = random.nextInt(1, 30);
        return edges instanceof Edges.Sphere ? new Grid(side, side, edges) : new Grid(width, height, edges);
    }
}
