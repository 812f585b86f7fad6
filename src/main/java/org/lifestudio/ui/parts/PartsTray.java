package org.lifestudio.ui.parts;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Reading;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.storage.parts.Part;
import org.lifestudio.storage.parts.PartsFolder;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** The window's side of the folder of parts. Its work goes with the saves, so it is in order and is finished at exit. */
public final class PartsTray {

    /** A larger copy is a board rather than a part. */
    private static final long MOST_COPIED_CELLS = 100_000;

    private final PartsFolder folder;
    private final PatternOpener opener;
    private final FloatingPaste paste;
    private final Jobs jobs;
    private final Notices notices;
    private final IntegerProperty changes = new SimpleIntegerProperty();

    public PartsTray(Path folder, PatternOpener opener, FloatingPaste paste, Jobs jobs, Notices notices) {
        this.folder = new PartsFolder(folder);
        this.opener = opener;
        this.paste = paste;
        this.jobs = jobs;
        this.notices = notices;
    }

    public void keepCopy(World world) {
        if (!world.pattern().isEmpty() && world.pattern().count() <= MOST_COPIED_CELLS) {
            RuleSearch rules = opener.rules();
            change("Keeping the copy", () -> folder.keepCopy(world, rules));
        }
    }

    Path folder() {
        return folder.folder();
    }

    /** Counts what the app itself has done to the folder. */
    ObservableValue<Number> changes() {
        return changes;
    }

    void list(Consumer<List<Part>> then) {
        jobs.save("Reading the parts", progress -> folder.list(), then);
    }

    /** For a job to apply. */
    Function<Progress, Reading> reader(Part part) {
        RuleSearch rules = opener.rules();
        return progress -> PatternInput.read(part.file(), rules, progress);
    }

    void pickUp(Part part) {
        jobs.open(
                "Reading " + part.name(),
                reader(part),
                reading -> paste.pickUpToRepeat("Place " + part.name(), reading));
    }

    void open(Part part) {
        opener.open(part.file());
    }

    /** The cells are worked out in the job. */
    void keep(String name, Supplier<World> cells) {
        jobs.save(
                "Keeping the part",
                progress -> {
                    World world = cells.get();
                    if (world.pattern().isEmpty()) {
                        throw new LifeException("There are no live cells to keep.");
                    }
                    return folder.keep(name, world);
                },
                part -> {
                    notices.tell("Kept as " + part.name() + ".");
                    changed();
                });
    }

    void remove(Part part) {
        jobs.save("Removing the part", progress -> folder.remove(part), restore -> {
            notices.offer("Removed " + part.name() + ".", "Bring it back", () -> change("Keeping the part", restore));
            changed();
        });
    }

    private void change(String title, Runnable work) {
        jobs.save(
                title,
                progress -> {
                    work.run();
                    return title;
                },
                done -> changed());
    }

    private void changed() {
        changes.set(changes.get() + 1);
    }
}
