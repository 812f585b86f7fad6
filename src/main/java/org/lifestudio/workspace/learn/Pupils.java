package org.lifestudio.workspace.learn;

import java.text.Collator;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.lifestudio.learn.work.Work;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.PupilFolder;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Questions;
import org.lifestudio.workspace.value.ListVariable;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** Those who learn at this computer. Their work is read in the background, and stored after every change. */
public final class Pupils {
    /** What stands for a pupil who has given no name. */
    public static final String NAMELESS = "No name yet";

    private static final int LONGEST_NAME = 60;

    private final PupilFolder folder;
    private final Questions questions;
    private final Jobs jobs;
    private final Notices notices;
    private final ListVariable<Work> all = new ListVariable<>();
    private final Variable<String> currentId = new Variable<>("");
    private final List<Runnable> waiting = new ArrayList<>();

    /** The newest work of each pupil that has yet to be written. A stroke changes it faster than a disk can follow. */
    private final Map<String, Work> unwritten = new ConcurrentHashMap<>();

    private boolean read;

    public Pupils(DataDirectory home, FirstPupil migration, Questions questions, Jobs jobs, Notices notices) {
        folder = home.pupils();
        this.questions = questions;
        this.jobs = jobs;
        this.notices = notices;
        jobs.quietly(
                progress -> {
                    Runnable rest = migration.migrate();
                    return Map.entry(folder.read(), rest);
                },
                found -> {
                    found.getValue().run();
                    all.set(found.getKey().isEmpty() ? List.of(Work.of("")) : found.getKey());
                    currentId.set(all.get().size() == 1 ? all.get().get(0).id() : "");
                    read = true;
                    waiting.forEach(Runnable::run);
                    waiting.clear();
                });
    }

    public static String nameOf(Work pupil) {
        return pupil.name().isEmpty() ? NAMELESS : pupil.name();
    }

    /** Returns every pupil, by name. */
    public Value<List<Work>> all() {
        return all.map(list -> list.stream()
                .sorted(Comparator.comparing(Work::name, Collator.getInstance()))
                .toList());
    }

    /** Returns the pupil who is working. Where there are several, a launch starts with none. */
    public Value<Optional<Work>> current() {
        return Value.computed(() -> find(currentId.get()), all, currentId);
    }

    /** Calls {@code then} once the work has been read, which may be at once. */
    public void onceRead(Runnable then) {
        if (read) {
            then.run();
        } else {
            waiting.add(then);
        }
    }

    /** Hands on the pupil who is working, after asking who that is if it is not known. */
    public void withPupil(Consumer<Work> then) {
        onceRead(() -> current().get().ifPresentOrElse(then, () -> askWho(then)));
    }

    /** Does what {@link #withPupil} does, and asks a pupil with no name for one. */
    public void withNamedPupil(Consumer<Work> then) {
        withPupil(pupil -> {
            if (pupil.name().isEmpty()) {
                rename(pupil, then);
            } else {
                then.accept(pupil);
            }
        });
    }

    public void choose(Work pupil) {
        currentId.set(pupil.id());
    }

    /** Asks for a new pupil's name, and makes them the one who is working. */
    public void add(Consumer<Work> then) {
        askName("A new pupil", "What is your name?", "", "", name -> {
            Work pupil = Work.of(name);
            all.removeIf(other -> other.name().isEmpty() && other.tasks().isEmpty());
            all.add(pupil);
            store(pupil);
            choose(pupil);
            then.accept(pupil);
        });
    }

    public void rename(Work pupil, Consumer<Work> then) {
        String question = pupil.name().isEmpty()
                ? "What is your name?"
                : "All the work of “" + pupil.name()
                        + "” will go under the new spelling. If that is not you, press Cancel and choose Someone new.";
        askName("Your name", question, pupil.name(), pupil.id(), name -> {
            change(pupil.id(), work -> work.named(name));
            find(pupil.id()).ifPresent(then);
        });
    }

    /** Asks, and then deletes a pupil with all their work. */
    public void remove(Work pupil) {
        questions.ask(
                "Remove a pupil",
                "Remove “" + nameOf(pupil)
                        + "” from this computer, with all their drawings and progress? This cannot be undone.",
                List.of(Questions.Answer.CANCEL, new Questions.Answer("_Remove", () -> {
                    all.removeIf(work -> work.id().equals(pupil.id()));
                    if (all.get().isEmpty()) {
                        all.add(Work.of(""));
                        choose(all.get().get(0));
                    }
                    jobs.saveQuietly(() -> {
                        unwritten.remove(pupil.id());
                        folder.delete(pupil);
                    });
                })));
    }

    void change(String id, UnaryOperator<Work> change) {
        find(id).ifPresent(was -> {
            Work now = change.apply(was);
            if (!now.equals(was)) {
                all.set(all.get().stream()
                        .map(work -> work.id().equals(id) ? now : work)
                        .toList());
                store(now);
            }
        });
    }

    private Optional<Work> find(String id) {
        return all.get().stream().filter(work -> work.id().equals(id)).findFirst();
    }

    private void askWho(Consumer<Work> then) {
        Stream<Questions.Answer> known = all().get().stream()
                .map(pupil -> new Questions.Answer(nameOf(pupil), () -> {
                    choose(pupil);
                    then.accept(pupil);
                }));
        questions.askWhich(
                "Who is learning?",
                "Choose your name, to go on with your own work.",
                "That is me",
                Stream.concat(known, Stream.of(new Questions.Answer("Someone new…", () -> add(then))))
                        .toList());
    }

    private void askName(String title, String question, String suggestion, String ownId, Consumer<String> then) {
        questions.askText(title, question, suggestion, "OK", typed -> {
            String name = typed.replaceAll("(?U)[\\s\\p{Cc}]+", " ").strip();
            if (name.isEmpty() || name.length() > LONGEST_NAME) {
                askName(title, "A name has from 1 to " + LONGEST_NAME + " letters.", typed, ownId, then);
            } else if (all.get().stream()
                    .anyMatch(other ->
                            other.name().equalsIgnoreCase(name) && !other.id().equals(ownId))) {
                askName(
                        title,
                        "This computer has a " + name
                                + " already. If that is you, cancel and choose the name in Learn. If not, add a letter to yours.",
                        name,
                        ownId,
                        then);
            } else {
                then.accept(name);
            }
        });
    }

    private void store(Work work) {
        unwritten.put(work.id(), work);
        jobs.saveQuietly(() -> unwritten.values().forEach(newest -> {
                    folder.save(newest.savedAt(Instant.now()));
                    unwritten.remove(newest.id(), newest);
                }))
                .onRefused(why ->
                        notices.problem("Your work in Learn is not being kept, so hand it in before you quit. " + why));
    }
}
