package org.lifestudio.analysis.ships;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The ships on one lane that share a fate, the foremost first.
 *
 * @param isStream whether more keep coming for as long as the board was run
 */
public record Convoy(List<FlyingShip> ships, boolean isStream) {
    private static final int FEWEST_IN_STREAM = 3;

    /** The last ship of a stream may be seen earlier by one part in this many of the whole run. */
    private static final int SLACK = 32;

    public static Convoy of(FlyingShip ship) {
        return new Convoy(List.of(ship), false);
    }

    /** Groups ships by lane, in the order in which the lanes first occur. */
    public static List<Convoy> byLane(Collection<FlyingShip> ships) {
        return ships.stream()
                .collect(Collectors.groupingBy(FlyingShip::lane, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(lane -> new Convoy(
                        lane.stream()
                                .sorted(Comparator.comparingLong(FlyingShip::passing))
                                .toList(),
                        false))
                .toList();
    }

    /**
     * Returns these ships as a stream if they are still coming at the end: if the last one is seen so late that another
     * two could not have followed it.
     */
    public Convoy asStreamIf(long firstSeenAt, long end) {
        long span = last().passing() - first().passing();
        boolean stillComing =
                size() >= FEWEST_IN_STREAM && firstSeenAt + span + 2 * span / (size() - 1) + end / SLACK >= end;
        return new Convoy(ships, stillComing);
    }

    public FlyingShip first() {
        return ships.get(0);
    }

    public FlyingShip last() {
        return ships.get(size() - 1);
    }

    public Ship ship() {
        return first().ship();
    }

    public int size() {
        return ships.size();
    }

    /** Returns the generations from each ship to the next, if they are all the same. */
    public OptionalLong spacing() {
        long[] gaps = IntStream.range(1, size())
                .mapToLong(i -> ships.get(i).passing() - ships.get(i - 1).passing())
                .distinct()
                .toArray();
        return gaps.length == 1 ? OptionalLong.of(gaps[0]) : OptionalLong.empty();
    }
}
