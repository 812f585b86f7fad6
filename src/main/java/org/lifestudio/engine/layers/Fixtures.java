package org.lifestudio.engine.layers;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.CellsBuilder;
import org.lifestudio.core.rule.InvestigatorRule;
import org.lifestudio.core.rule.InvestigatorRule.Role;
import org.lifestudio.engine.kernel.Kernel;

/**
 * Adds Investigator's fixtures to a two-state rule. Fixtures never move and repeat every two generations, so a pass sorts
 * them by role once. Dead and live cells count different fixtures, so the stepper's kernel finds only the births, and a
 * second run of it here finds the survivors.
 */
final class Fixtures implements LayerRule {

    private final int states;
    private final Kernel kernel;
    private final Kernel anyNeighbour;

    private final long[] fixtures;

    /** The fixtures that have each role: in the first generation of a pass, and in the second. */
    private final Map<Role, long[][]> roles = new EnumMap<>(Role.class);

    /** For each layer, the cells in which blinking fixtures flip it. */
    private final long[][] blinking;

    private final long[] inState;
    /** The cells that the base rule lets survive, and those with a neighbour in state 1, in the generation under way. */
    private final long[] survivors;

    private final long[] besideAlive;
    private boolean hasFixtures;
    /** This is 0 in the first generation of a pass and in every second one after it, and 1 in the others. */
    private int turn;

    Fixtures(InvestigatorRule rule, int words) {
        states = rule.states();
        kernel = Kernel.of(rule.base());
        anyNeighbour = WordStepper.anyNeighbour(rule.neighbourhood());
        fixtures = new long[words];
        inState = new long[words];
        survivors = new long[words];
        besideAlive = new long[words];
        blinking = new long[1 + Cells.planesFor(states)][words];
        Stream.of(Role.values()).forEach(role -> roles.put(role, new long[2][words]));
    }

    @Override
    public boolean addsStates() {
        return false;
    }

    @Override
    public void begin(long[][] cells, int rows) {
        int words = rows * Kernel.LANES;
        Arrays.fill(fixtures, 0);
        for (int layer = 1; layer < cells.length; layer++) {
            add(fixtures, cells[layer], words);
        }
        hasFixtures = !isEmpty(fixtures, words);
        if (!hasFixtures) {
            return;
        }
        turn = 0;
        Stream.concat(roles.values().stream().flatMap(Stream::of), Stream.of(blinking))
                .forEach(array -> Arrays.fill(array, 0));
        for (int state = 2; state < states; state++) {
            findState(cells, state, words);
            if (!isEmpty(inState, words)) {
                sort(state, words);
            }
        }
        // These three roles act on neighbours, and no fixture gains or loses one when it blinks.
        for (Role role : List.of(Role.KILLS, Role.SPAWNS, Role.CATALYSES)) {
            WordStepper.advanceInPlace(anyNeighbour, beside(role), rows);
        }
    }

    @Override
    public void findAlive(long[][] cells, long[] alive, int from, int to) {
        long[] occupied = cells[0];
        for (int i = from; i < to; i++) {
            alive[i] = occupied[i] ^ fixtures[i];
        }
        if (hasFixtures) {
            System.arraycopy(alive, 0, besideAlive, 0, to);
            WordStepper.advanceInPlace(anyNeighbour, besideAlive, to / Kernel.LANES);
            System.arraycopy(alive, 0, survivors, 0, to);
            add(survivors, withRole(Role.COUNTS_FOR_SURVIVAL, turn), to);
            WordStepper.advanceInPlace(kernel, survivors, to / Kernel.LANES);
            add(alive, withRole(Role.COUNTS_FOR_BIRTH, turn), to);
        }
    }

    @Override
    public void update(long[][] cells, long[] lives, int from, int to) {
        if (!hasFixtures) {
            System.arraycopy(lives, from, cells[0], from, to - from);
            return;
        }
        applyRoles(cells[0], lives, from, to);
        for (int layer = 1; layer < cells.length; layer++) {
            flip(cells[layer], blinking[layer], from, to);
        }
        turn = 1 - turn;
    }

    private long[] withRole(Role role, int generation) {
        return requireNonNull(roles.get(role))[generation];
    }

    /** Returns the cells beside a fixture that kills, spawns or catalyses. */
    private long[] beside(Role role) {
        return withRole(role, 0);
    }

    /** Writes the cells in one state to {@link #inState}. */
    private void findState(long[][] cells, int state, int words) {
        System.arraycopy(fixtures, 0, inState, 0, words);
        for (int layer = 1; layer < cells.length; layer++) {
            Decay.keep(inState, cells[layer], (CellsBuilder.layersOf(state) >> layer & 1) - 1, 0, words);
        }
    }

    /** Adds {@link #inState} to the roles that the state has now and next, and to the layers that its blinking flips. */
    private void sort(int state, int words) {
        int next = InvestigatorRule.nextOfFixture(state);
        for (Role role : Role.values()) {
            if (role.belongsTo(state)) {
                add(withRole(role, 0), inState, words);
            }
            if (role.belongsTo(next)) {
                add(withRole(role, 1), inState, words);
            }
        }
        for (int flips = CellsBuilder.layersOf(state) ^ CellsBuilder.layersOf(next); flips != 0; flips &= flips - 1) {
            add(blinking[Integer.numberOfTrailingZeros(flips)], inState, words);
        }
    }

    private void applyRoles(long[] occupied, long[] births, int from, int to) {
        long[] killed = beside(Role.KILLS);
        long[] spawned = beside(Role.SPAWNS);
        long[] catalysed = beside(Role.CATALYSES);
        for (int i = from; i < to; i++) {
            long born = spawned[i] | (births[i] & (besideAlive[i] | ~catalysed[i]));
            occupied[i] = fixtures[i] | (occupied[i] & survivors[i] & ~killed[i]) | (born & ~occupied[i]);
        }
    }

    private static void add(long[] cells, long[] more, int words) {
        for (int i = 0; i < words; i++) {
            cells[i] |= more[i];
        }
    }

    private static void flip(long[] cells, long[] flips, int from, int to) {
        for (int i = from; i < to; i++) {
            cells[i] ^= flips[i];
        }
    }

    private static boolean isEmpty(long[] cells, int words) {
        long any = 0;
        for (int i = 0; i < words; i++) {
            any |= cells[i];
        }
        return any == 0;
    }
}
