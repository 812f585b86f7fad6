package org.lifestudio.render;

import static org.lifestudio.render.Palette.blend;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.States;

/** Decides the colour of every block of a sample grid. Its arrays are reused from frame to frame. */
final class BlockColours {
    /** Stands for a block with no colour, in which the background shows. */
    static final int NONE = 0;

    /** With no more live blocks than this in view, each that stands alone is enlarged. */
    private static final int FEW = 64;

    private static final double PASTE_OPACITY = 0.85;

    private final StateColours.Memo boardColours = new StateColours.Memo();
    private final StateColours.Memo pasteColours = new StateColours.Memo();
    private Ages ages = new Ages();
    /** The density of each block's occupied cells. Once the colours are chosen, it is 0 wherever a block does not glow. */
    private byte[] alive = {};
    /** Scratch space for the densities of one more pattern, such as a bit plane or a tint. */
    private byte[] layer = {};

    private int[] colours = {};
    private byte[] pasted = {};
    private int[] states = {};
    private @Nullable IconLayer icons;
    private boolean anyCells;

    void update(SampleGrid samples, BoardContent content, DrawOptions options, boolean withIcons) {
        int size = samples.size();
        icons = null;
        if (alive.length < size) {
            alive = new byte[size];
            layer = new byte[size];
            colours = new int[size];
        }
        samples.sample(content.cells().occupied(), alive);
        anyCells = IntStream.range(0, size).anyMatch(this::isAlive);
        if (content.rule().states() > 2) {
            showStates(samples, content, options.palette());
        } else {
            showTwoStates(samples, content, options);
        }
        if (withIcons) {
            samples.sample(content.cells().occupied(), alive); // Colouring by state left only the cells that glow.
            sampleStates(samples, content.cells(), alive);
            icons = new IconLayer(samples, states, colours);
            Arrays.fill(alive, (byte) 0); // An icon has no glow, which would fill its transparent parts.
        }
        content.tints().forEach(tint -> tint(samples, tint, options.palette().board()));
        if (content.paste() != null) {
            showPaste(samples, content.paste(), options.palette());
        }
    }

    /** Returns the icons that are to be drawn over the blocks. */
    Optional<IconLayer> icons() {
        return Optional.ofNullable(icons);
    }

    /**
     * Fills {@link #states}, given the densities of the occupied cells. A block of many cells takes, for each bit plane,
     * the value that most of them have.
     */
    private void sampleStates(SampleGrid samples, Cells cells, byte[] occupied) {
        int size = samples.size();
        states = states.length < size ? new int[size] : states;
        for (int i = 0; i < size; i++) {
            states[i] = occupied[i] == 0 ? 0 : 1;
        }
        for (int bit = 0; bit < cells.planes().size(); bit++) {
            samples.sample(cells.plane(bit), layer);
            for (int i = 0; i < size; i++) {
                states[i] += 2 * (layer[i] & 0xFF) > (occupied[i] & 0xFF) ? 1 << bit : 0;
            }
        }
    }

    private void showPaste(SampleGrid samples, BoardContent.Paste paste, Palette palette) {
        pasted = pasted.length < samples.size() ? new byte[samples.size()] : pasted;
        samples.sample(paste.cells().occupied(), pasted);
        sampleStates(samples, paste.cells(), pasted);
        int[] stateColours = pasteColours.of(paste.to(), palette);
        for (int i = 0; i < samples.size(); i++) {
            if (states[i] != 0) {
                int state = States.converted(Math.min(states[i], paste.from().states() - 1), paste.from(), paste.to());
                if (state != 0) {
                    cover(i, stateColours[state], PASTE_OPACITY, palette.board());
                }
            }
        }
    }

    private void showStates(SampleGrid samples, BoardContent content, Palette palette) {
        sampleStates(samples, content.cells(), alive);
        int[] stateColours = boardColours.of(content.rule(), palette);
        double[] strengths = strengths(samples.level());
        for (int i = 0; i < samples.size(); i++) {
            int state = Math.min(states[i], stateColours.length - 1);
            colours[i] = alive[i] == 0 ? NONE : blend(palette.board(), stateColours[state], strengths[alive[i] & 0xFF]);
            alive[i] = state == 1 && !(content.rule() instanceof FileRule) ? alive[i] : 0;
        }
        if (samples.level() > 0 && content.rule() instanceof MarkedRule) {
            tint(samples, new BoardContent.Tint(content.alive(), palette.alive(), 0.9), palette.board());
        }
    }

    private void showTwoStates(SampleGrid samples, BoardContent content, DrawOptions options) {
        int[] shades = densityShades(options.palette(), samples.level());
        for (int i = 0; i < samples.size(); i++) {
            colours[i] = shades[alive[i] & 0xFF];
        }
        if (samples.level() > 1) {
            enlargeLoneBlocks(samples, options.palette().alive());
        }
        if (samples.level() == 0 && (options.ages() || options.trails())) {
            showAges(ages.update(samples, alive, content.generation()), options);
        } else {
            ages = new Ages();
        }
        if (samples.level() == 0 && content.before() != null) {
            showNewborn(samples, content.before(), options.palette().newborn());
        }
    }

    int colour(int block) {
        return colours[block];
    }

    boolean anyCells() {
        return anyCells;
    }

    boolean isAlive(int block) {
        return alive[block] != 0;
    }

    private static int[] densityShades(Palette palette, int level) {
        return Arrays.stream(strengths(level))
                .mapToInt(strength -> strength == 0 ? NONE : blend(palette.board(), palette.alive(), strength))
                .toArray();
    }

    /**
     * Returns the opacity, from 0 to 1, of a block of each density. Even a lone cell has to be seen, and any pattern is
     * sparser in larger blocks, so the faintest opacity rises with the level.
     */
    private static double[] strengths(int level) {
        double faintest = Math.min(0.75, 0.25 + 0.04 * level);
        double[] strengths = new double[SampleGrid.FULL + 1];
        for (int density = 1; density <= SampleGrid.FULL; density++) {
            strengths[density] = faintest + (1 - faintest) * Math.pow((double) density / SampleGrid.FULL, 0.7);
        }
        return strengths;
    }

    /** Draws each lone block as two by two, if few are in view. A glider far from all else would be one dim pixel. */
    private void enlargeLoneBlocks(SampleGrid samples, int colour) {
        int columns = samples.columns();
        int[] live = IntStream.range(columns + 1, samples.size() - columns - 1)
                .filter(this::isAlive)
                .limit(FEW + 1)
                .toArray();
        for (int i = 0; i < live.length && live.length <= FEW; i++) {
            int corner = live[i] - columns - 1;
            int[] around = IntStream.range(0, 9)
                    .map(place -> corner + place / 3 * columns + place % 3)
                    .toArray();
            if (Arrays.stream(around).filter(this::isAlive).count() <= 2) {
                Arrays.fill(colours, live[i], live[i] + 2, colour);
                Arrays.fill(colours, live[i] + columns, live[i] + columns + 2, colour);
            }
        }
    }

    private void showAges(byte[] steps, DrawOptions options) {
        int[] shades = new int[Ages.TRAIL + 1 + Ages.OLDEST];
        for (int age = -Ages.TRAIL; age <= Ages.OLDEST; age++) {
            shades[Ages.TRAIL + age] = ageShade(age, options);
        }
        for (int i = 0; i < steps.length; i++) {
            colours[i] = shades[Ages.TRAIL + steps[i]];
        }
    }

    private static int ageShade(int age, DrawOptions options) {
        Palette palette = options.palette();
        if (age > 0) {
            return options.ages()
                    ? blend(palette.alive(), palette.old(), Math.log(age) / Math.log(Ages.OLDEST))
                    : palette.alive();
        }
        double left = (Ages.TRAIL + 1.0 + age) / Ages.TRAIL;
        return age < 0 && options.trails() ? blend(palette.board(), palette.trail(), 0.6 * left * left) : NONE;
    }

    private void showNewborn(SampleGrid samples, Pattern before, int colour) {
        samples.sample(before, layer);
        for (int i = 0; i < samples.size(); i++) {
            colours[i] = (alive[i] & ~layer[i]) != 0 ? colour : colours[i];
        }
    }

    private void tint(SampleGrid samples, BoardContent.Tint tint, int background) {
        samples.sample(tint.cells(), layer);
        if (tint.halo() > 0) {
            samples.spread(layer, tint.halo());
        }
        for (int i = 0; i < samples.size(); i++) {
            if (layer[i] != 0) {
                cover(i, tint.colour(), tint.opacity(), background);
            }
        }
    }

    private void cover(int block, int colour, double opacity, int background) {
        colours[block] = blend(colours[block] == NONE ? background : colours[block], colour, opacity);
        if (icons != null) {
            icons.cover(block, opacity);
        }
    }
}
