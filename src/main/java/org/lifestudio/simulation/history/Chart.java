package org.lifestudio.simulation.history;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/** The samples of a run in order of generation, never more than {@link #MOST}. */
public record Chart(List<Sample> samples) {
    public static final Chart EMPTY = new Chart(List.of());
    public static final int MOST = 1024;
    private static final int SPANS = MOST / 4;
    private static final Comparator<Sample> BY_GENERATION = comparing(Sample::generation);

    public Chart with(Sample sample) {
        int place = Collections.binarySearch(samples, sample, BY_GENERATION);
        if (place >= 0 && samples.get(place).equals(sample)) {
            return this;
        }
        List<Sample> all = new ArrayList<>(samples);
        if (place >= 0) {
            all.set(place, sample);
        } else {
            all.add(-place - 1, sample);
        }
        return new Chart(List.copyOf(all.size() > MOST ? thinned(all) : all));
    }

    Chart before(BigInteger generation) {
        return new Chart(samples.stream()
                .filter(sample -> sample.generation().compareTo(generation) < 0)
                .toList());
    }

    Chart from(BigInteger generation) {
        return new Chart(samples.stream()
                .filter(sample -> sample.generation().compareTo(generation) >= 0)
                .toList());
    }

    /** Births and deaths are left empty where they were not counted. */
    public String csv() {
        StringBuilder csv = new StringBuilder("generation,population,births,deaths\r\n");
        for (Sample sample : samples) {
            Sample.Changes changes = sample.changes();
            csv.append(sample.generation())
                    .append(',')
                    .append(sample.population())
                    .append(',');
            csv.append(changes == null ? "," : changes.births() + "," + changes.deaths())
                    .append("\r\n");
        }
        return csv.toString();
    }

    /** Keeps both ends, and the lowest and highest sample of each equal span of time, so no peak is lost. */
    private static TreeSet<Sample> thinned(List<Sample> all) {
        Sample first = all.get(0);
        Sample last = all.get(all.size() - 1);
        BigInteger span = last.generation().subtract(first.generation()).divide(BigInteger.valueOf(SPANS));
        TreeSet<Sample> kept = new TreeSet<>(BY_GENERATION);
        kept.addAll(List.of(first, last));
        for (List<Sample> group : all.stream()
                .collect(groupingBy(sample -> sample.generation().divide(span)))
                .values()) {
            kept.add(Collections.min(group, comparing(Sample::population)));
            kept.add(Collections.max(group, comparing(Sample::population)));
        }
        return kept;
    }
}
