package org.lifestudio.ui.page;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.util.Duration;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.export.Animation;
import org.lifestudio.export.PictureSpec;
import org.lifestudio.render.Theme;
import org.lifestudio.ui.control.FxValues;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.NumberField;
import org.lifestudio.workspace.file.ExportOptions;
import org.lifestudio.workspace.file.Exports;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.value.Subscription;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** The Export page: the choices for a picture or an animation, under a preview that follows them and the board. */
public final class ExportPanel {
    private final ActiveTab active;
    private final Exports exports;
    private final Jobs jobs;
    private final Notices notices;
    private final Variable<ExportOptions.Format> format = new Variable<>(ExportOptions.Format.PNG);
    private final Variable<Long> size = new Variable<>((long) PictureSpec.DEFAULT_SIZE);
    private final Variable<Long> frames = new Variable<>(0L);
    private final Variable<Long> framesASecond = new Variable<>(0L);

    /** Delays the preview, so that a drag or a turn of the wheel draws only one, at its end. */
    private final PauseTransition previewDelay = new PauseTransition(Duration.millis(150));

    private Subscription boardChanges = Subscription.EMPTY;
    private final Latest drawing = new Latest();

    @FXML
    private ToggleButton asPicture;

    @FXML
    private ToggleButton asAnimation;

    @FXML
    private PreviewPane preview;

    @FXML
    private Label caption;

    @FXML
    private ComboBox<ExportOptions.Subject> exportSubject;

    @FXML
    private ComboBox<Theme> exportTheme;

    @FXML
    private NumberField exportSize;

    @FXML
    private CheckBox exportMarks;

    @FXML
    private Node animationOnly;

    @FXML
    private NumberField exportFrames;

    @FXML
    private NumberField exportSpeed;

    @FXML
    private Button saveExport;

    @FXML
    private Button copyExport;

    public ExportPanel(ActiveTab active, Exports exports, Jobs jobs, Notices notices) {
        this.active = active;
        this.exports = exports;
        this.jobs = jobs;
        this.notices = notices;
    }

    /** Sets the format, and takes the subject, the theme and Explain's marks from what the window shows. */
    public void start(ExportOptions.Format wanted) {
        ExportOptions shown = exports.asShown();
        format.set(wanted);
        exportSubject.setValue(shown.subject());
        exportTheme.setValue(shown.theme());
        exportMarks.setSelected(shown.explained());
    }

    @FXML
    void initialize() {
        Nodes.describe(asPicture, "Picture", "A still picture, as a PNG file");
        Nodes.describe(asAnimation, "Animation", "A GIF that runs the pattern in a loop");
        Nodes.describe(exportSubject, "What to show", "The cells that the picture shows");
        Nodes.describe(exportTheme, "Theme of the picture", "The picture's colours. Paper prints best.");
        Nodes.describe(
                exportMarks,
                "Neighbour counts",
                "Add the neighbour counts and the coming births and deaths, as Explain does");
        Nodes.describe(saveExport, "Save", "Choose a file, and write it");
        Nodes.describe(copyExport, "Copy", "Put the picture on the clipboard");
        Nodes.offer(exportSubject, ExportOptions.Subject.values(), ExportOptions.Subject::title);
        Nodes.offer(exportTheme, Theme.values(), Theme::title);
        exportSize.setUp(
                NumberField.Range.of("The longer side in pixels", PictureSpec.MIN_SIZE, PictureSpec.MAX_SIZE)
                        .notching((pixels, notch) -> pixels + 64 * notch),
                size,
                notices::problem);
        exportFrames.setUp(
                NumberField.Range.of("The number of frames", 0, Animation.MAX_FRAMES)
                        .orBlank(),
                frames,
                notices::problem);
        exportSpeed.setUp(
                NumberField.Range.of("Frames a second", 0, Animation.MAX_FRAMES_A_SECOND)
                        .orBlank(),
                framesASecond,
                notices::problem);
        asPicture.setOnAction(event -> choose(ExportOptions.Format.PNG));
        asAnimation.setOnAction(event -> choose(ExportOptions.Format.GIF));
        format.subscribe(this::choose);
        saveExport.setOnAction(event -> exports.save(options()));
        copyExport.setOnAction(event -> exports.copy(options()));
        previewDelay.setOnFinished(event -> draw());
        Value.onAnyChange(
                previewDelay::playFromStart,
                format,
                size,
                frames,
                framesASecond,
                FxValues.of(exportSubject.valueProperty()),
                FxValues.of(exportTheme.valueProperty()),
                FxValues.of(exportMarks.selectedProperty()));
        preview.sceneProperty().subscribe((was, scene) -> followBoard(scene != null));
    }

    private void choose(ExportOptions.Format chosen) {
        boolean animated = chosen == ExportOptions.Format.GIF;
        format.set(chosen);
        asPicture.setSelected(!animated);
        asAnimation.setSelected(animated);
        Nodes.show(animationOnly, animated);
        Nodes.show(copyExport, !animated);
    }

    /** Starts or stops following the board. A running board is previewed when it starts, and again when it pauses. */
    private void followBoard(boolean follows) {
        boardChanges.unsubscribe();
        if (follows) {
            boardChanges = Value.onAnyChange(
                            previewDelay::playFromStart,
                            active.viewport(),
                            active.watch(
                                    now -> now.isRunning() ? List.of() : List.of(now.revision(), now.generation())))
                    .and(active.selectedArea().onChange((was, area) -> followSelection(area)));
            previewDelay.playFromStart();
        } else {
            previewDelay.stop();
            drawing.stop();
            preview.clear();
        }
    }

    private void followSelection(Pattern area) {
        exportSubject.setValue(area.isEmpty() ? ExportOptions.Subject.VIEW : ExportOptions.Subject.SELECTION);
        previewDelay.playFromStart();
    }

    private void draw() {
        ExportOptions options = options();
        Supplier<PictureSpec> spec = exports.spec(options);
        String missing = options.subject() == ExportOptions.Subject.SELECTION
                        && active.selection().isEmpty()
                ? "Nothing is selected, so this is the view. "
                : "";
        String unlabelled = active.get().playback().script().get().annotations().isEmpty()
                ? ""
                : " The board's labels are not drawn.";
        caption.setText("Drawing the preview…");
        drawing.set(jobs.quietly(progress -> Preview.of(spec.get(), options, progress), drawn -> {
                    preview.show(drawn);
                    caption.setText(missing + drawn.caption() + unlabelled);
                })
                .onRefused(why -> {
                    preview.clear();
                    caption.setText(why);
                }));
    }

    private ExportOptions options() {
        return new ExportOptions(
                format.get(),
                exportSubject.getValue(),
                size.get().intValue(),
                exportTheme.getValue(),
                exportMarks.isSelected(),
                unlessBlank(frames.get()),
                unlessBlank(framesASecond.get()));
    }

    private static OptionalInt unlessBlank(long value) {
        return value == 0 ? OptionalInt.empty() : OptionalInt.of((int) value);
    }
}
