package org.lifestudio.workspace.tab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.TabLabel;
import org.lifestudio.storage.TabRecord;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** The order of the open tabs, and the names that the row shows for them. */
final class TabRow {
    private final List<RecoverySlot> slots;
    private final Variable<List<Tabs.Header>> headers = new Variable<>(List.of());

    TabRow(List<RecoverySlot> stored) {
        slots = new ArrayList<>(stored);
    }

    Value<List<Tabs.Header>> headers() {
        return headers;
    }

    boolean contains(RecoverySlot slot) {
        return slots.contains(slot);
    }

    void add(RecoverySlot slot) {
        slots.add(slot);
    }

    void addAfter(RecoverySlot earlier, RecoverySlot slot) {
        slots.add(slots.indexOf(earlier) + 1, slot);
    }

    void remove(RecoverySlot slot) {
        slots.remove(slot);
    }

    void reorder(List<RecoverySlot> order) {
        slots.sort(Comparator.comparingInt(order::indexOf));
    }

    /** Returns the next tab for 1 and the one before for -1, going round from the last to the first. */
    RecoverySlot neighbour(RecoverySlot slot, int direction) {
        return slots.get(Math.floorMod(slots.indexOf(slot) + direction, slots.size()));
    }

    /** Returns the tab that comes to the front when this one closes, unless it is the only one. */
    Optional<RecoverySlot> successor(RecoverySlot slot) {
        boolean isLast = slots.indexOf(slot) == slots.size() - 1;
        return Optional.of(neighbour(slot, isLast ? -1 : 1)).filter(other -> !other.equals(slot));
    }

    /** Returns the tabs, starting with the one that was in front when they were stored. */
    List<RecoverySlot> frontFirst() {
        return slots.stream()
                .sorted(Comparator.comparing(
                        slot -> !(slot.tab().place() instanceof TabRecord.Open open && open.shown())))
                .toList();
    }

    /** Stores each tab's place and number in its slot, and brings the headers up to date. */
    void record(RecoverySlot front) {
        for (int index = 0; index < slots.size(); index++) {
            RecoverySlot slot = slots.get(index);
            slot.offer(slot.tab().at(new TabRecord.Open(index, slot.equals(front))));
        }
        slots.stream()
                .collect(Collectors.groupingBy(slot -> slot.label().stem(slot.title())))
                .values()
                .forEach(TabRow::number);
        headers.set(slots.stream()
                .map(slot -> new Tabs.Header(slot, slot.title(), slot.name()))
                .toList());
    }

    /** Gives tabs of one name different numbers. Each keeps its own if it can, and one that is alone needs none. */
    private static void number(List<RecoverySlot> alike) {
        Set<Long> taken = new HashSet<>();
        for (RecoverySlot slot : alike) {
            long number = alike.size() == 1 ? 1 : slot.label().number();
            if (!taken.add(number)) {
                number = 1
                        + alike.stream()
                                .mapToLong(other -> other.label().number())
                                .max()
                                .orElse(1);
                taken.add(number);
            }
            slot.offer(new TabLabel(slot.label().holds(), number));
        }
    }
}
