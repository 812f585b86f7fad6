package org.lifestudio.analysis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Disjoint sets of the numbers from 0, which start apart. */
final class Groups {
    private final int[] parents;

    Groups(int size) {
        parents = IntStream.range(0, size).toArray();
    }

    /** The member that stands for this one's group. */
    int find(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    void join(int a, int b) {
        parents[find(a)] = find(b);
    }

    /** Sorts the items into the groups of their indices. */
    <T> Collection<List<T>> sort(List<T> items) {
        Map<Integer, List<T>> groups = new LinkedHashMap<>();
        for (int i = 0; i < items.size(); i++) {
            groups.computeIfAbsent(find(i), group -> new ArrayList<>()).add(items.get(i));
        }
        return groups.values();
    }
}
