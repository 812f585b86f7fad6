package org.lifestudio.workspace.teach;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifestudio.core.World;
import org.lifestudio.learn.file.DraftLayout;
import org.lifestudio.learn.file.TaskDraft;
import org.lifestudio.workspace.user.Preferences;

/**
 * What the form of a task holds, apart from the board.
 *
 * @param choices the right answer to a question, and then the wrong ones
 */
record DraftFields(
        String title,
        String text,
        List<String> hints,
        TaskDraft.Aim aim,
        int number,
        int budget,
        List<String> choices) {
    static final DraftFields BLANK = new DraftFields("", "", List.of(), TaskDraft.Aim.STILL_LIFE, 2, 0, List.of());

    static DraftFields of(TaskDraft draft) {
        return new DraftFields(
                draft.title(),
                draft.text(),
                draft.hints(),
                draft.aim(),
                draft.number(),
                draft.budget(),
                draft.choices());
    }

    static DraftFields in(Preferences form) {
        return new DraftFields(
                form.get(DraftSettings.TITLE).strip(),
                form.get(DraftSettings.TEXT),
                lines(form.get(DraftSettings.HINTS)).toList(),
                form.get(DraftSettings.AIM),
                form.get(DraftSettings.NUMBER).intValue(),
                form.get(DraftSettings.BUDGET).intValue(),
                Stream.concat(
                                Stream.of(form.get(DraftSettings.RIGHT_CHOICE).strip()),
                                lines(form.get(DraftSettings.WRONG_CHOICES)))
                        .toList());
    }

    void fill(Preferences form) {
        form.set(DraftSettings.TITLE, title);
        form.set(DraftSettings.TEXT, text);
        form.set(DraftSettings.HINTS, oneToALine(hints.stream()));
        form.set(DraftSettings.RIGHT_CHOICE, oneToALine(choices.stream().limit(1)));
        form.set(DraftSettings.WRONG_CHOICES, oneToALine(choices.stream().skip(1)));
        form.set(DraftSettings.AIM, aim);
        form.set(DraftSettings.NUMBER, (long) number);
        form.set(DraftSettings.BUDGET, (long) budget);
    }

    boolean isBlank() {
        return (title + text + String.join("", hints) + String.join("", choices)).isBlank();
    }

    TaskDraft on(World world, DraftLayout layout) {
        return new TaskDraft(title, text, hints, aim, number, budget, choices, world, layout);
    }

    private static Stream<String> lines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty());
    }

    private static String oneToALine(Stream<String> items) {
        return items.map(item -> item.replaceAll("\\R", " ")).collect(Collectors.joining("\n"));
    }
}
