package org.lifestudio.analysis.objects;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Disjoint sets of the numbers from 0, which start apart. */
public final class UnionFind {
    private final int[] parents;

    public UnionFind(int size) {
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

    public void join(int a, int b) {
        parents[find(a)] = find(b);
    }

    /** Sorts the items into the groups of their indices. */
    public <T> Collection<List<T>> sort(List<T> items) {
        Map<Integer, List<T>> groups = new LinkedHashMap<>();
        for (int i = 0; i < items.size(); i++) {
            groups.computeIfAbsent(find(i), group -> new ArrayList<>()).add(items.get(i));
        }
        return groups.values();
    }
}
