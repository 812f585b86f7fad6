package org.lifestudio.analysis.fate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.lifestudio.analysis.objects.Cycle;
import org.lifestudio.analysis.objects.Islands;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.objects.UnionFind;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.PatternBuilder;

/**
 * A pattern whose whole future is known: parts that each repeat when alone, and that never come within reach of one
 * another. A part may hold several objects.
 */
public record Ash(List<Cycle> parts) {
    /**
     * Looks for such parts on the plane. They start as islands; where those fail, as the scattered phases of an
     * oscillator do, it tries again with coarser ones, up to the given scale.
     */
    static Optional<Ash> of(Pattern pattern, int maxPeriod, int maxScale, PatternRunner lab) {
        int previous = -1;
        for (int scale = 0; scale <= maxScale && previous != 1; scale += 2) {
            List<Pattern> islands = Islands.of(pattern, scale, lab.effort());
            if (islands.size() != previous) {
                Optional<Ash> ash = independent(islands, maxPeriod, lab).filter(found -> found.staysApart(lab));
                if (ash.isPresent()) {
                    return ash;
                }
            }
            previous = islands.size();
        }
        return Optional.empty();
    }

    /** The cells that many generations later, or earlier had the parts always been there. */
    public Pattern at(long generations, PatternRunner lab) {
        PatternBuilder builder = new PatternBuilder();
        for (Cycle part : parts) {
            lab.effort().tick();
            Patterns.add(lab.at(generations, part), builder);
        }
        return builder.build();
    }

    /** The motion of the whole, if all parts keep pace and come round together within that many generations. */
    Optional<Motion> motion(int maxPeriod) {
        Optional<Motion> whole = Optional.of(parts.get(0).motion());
        for (Cycle part : parts) {
            whole = whole.flatMap(motion -> motion.sharedWith(part.motion(), maxPeriod));
        }
        return whole;
    }

    /** Finds the cycle of each island, and merges those that travel together within reach until none do. */
    private static Optional<Ash> independent(List<Pattern> islands, int maxPeriod, PatternRunner lab) {
        List<Cycle> parts = new ArrayList<>();
        List<Pattern> untried = islands;
        do {
            for (Pattern pattern : untried) {
                lab.effort().tick();
                Optional<Cycle> cycle = lab.cycle(pattern, maxPeriod);
                if (cycle.isEmpty()) {
                    return Optional.empty();
                }
                parts.add(cycle.get());
            }
            untried = new ArrayList<>();
            Collection<List<Cycle>> crowds = crowds(parts, lab);
            parts.clear();
            for (List<Cycle> crowd : crowds) {
                if (crowd.size() == 1) {
                    parts.add(crowd.get(0));
                } else {
                    untried.add(
                            Patterns.union(crowd.stream().map(Cycle::pattern).toList()));
                }
            }
        } while (!untried.isEmpty());
        return Optional.of(new Ash(parts));
    }

    private static Collection<List<Cycle>> crowds(List<Cycle> parts, PatternRunner lab) {
        parts.sort(Comparator.comparingLong(part -> part.envelope().x()));
        UnionFind groups = new UnionFind(parts.size());
        for (int i = 0; i < parts.size(); i++) {
            lab.effort().tick();
            Cycle part = parts.get(i);
            Box reach = part.envelope().grown(Islands.REACH);
            for (int j = i + 1; j < parts.size() && parts.get(j).envelope().x() < reach.right(); j++) {
                Cycle other = parts.get(j);
                if (other.motion().keepsPaceWith(part.motion())
                        && reach.intersection(other.envelope()).isPresent()) {
                    groups.join(i, j);
                }
            }
        }
        return groups.sort(parts);
    }

    private boolean staysApart(PatternRunner lab) {
        List<Course> courses = parts.stream().map(Course::of).toList();
        return parts.stream().filter(part -> part.motion().moves()).allMatch(ship -> misses(ship, courses, lab));
    }

    /** Whether the object never meets a course that it does not keep pace with. */
    static boolean misses(Cycle object, List<Course> courses, PatternRunner lab) {
        lab.effort().spend(courses.size() / 16);
        return courses.stream()
                .noneMatch(course -> !course.motion().keepsPaceWith(object.motion()) && course.mayMeet(object));
    }
}
