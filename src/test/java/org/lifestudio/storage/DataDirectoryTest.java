package org.lifestudio.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.core.Pictures.GLIDER;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.file.TaskReader;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.work.StepWork;
import org.lifestudio.learn.work.TaskName;
import org.lifestudio.learn.work.TaskWork;
import org.lifestudio.learn.work.Work;
import org.lifestudio.render.Theme;
import org.lifestudio.render.Viewport;
import org.lifestudio.search.soup.SoupCensus;
import org.lifestudio.search.soup.SoupJson;
import org.lifestudio.search.soup.SoupSource;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Course;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.FileLink;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;
import org.lifestudio.storage.encoding.BoardFormat;
import org.lifestudio.workspace.WorkspaceFixture;

class DataDirectoryTest {
    private static final World WORLD = new World(
            Rule.parse("B3/S2-i34q"),
            new Grid(300, 200, new Edges.Klein(true, false)),
            Cells.of(GLIDER.moved(-140, 90).union(Pattern.filled(new Box(0, -90, 140, 130)))),
            BigInteger.TEN.pow(25));
    private static final Description NOTES = new Description("Planeur", "Renée", List.of("<b>one</b>", "two"));
    private static final Recording SAMPLE =
            Recording.of(WORLD, new Origin(NOTES, new FileLink(Path.of("a b.rle"), 77, true, BigInteger.TEN), true));
    private static final Viewport VIEW =
            new Viewport(new Viewport.Axis(-7, 0.25, 800), new Viewport.Axis(9, 0.5, 600), 12);
    private static final Settings CHOICES = Settings.INITIAL
            .with(Setting.THEME, Theme.HIGH_CONTRAST)
            .with(Setting.DELAY, 60L)
            .with(Setting.GENERATIONS_PER_STEP, 1L << 60)
            .with(Setting.REDUCE_MOTION, true)
            .with(Setting.RECENT_FILES, List.of("é =.rle", "b.mc"));

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();
    private final List<Optional<String>> failures = new ArrayList<>();

    private FolderOwner owner;

    @BeforeEach
    void ownTheFolder() {
        owner = WorkspaceFixture.own(folder);
    }

    @AfterEach
    void releaseTheFolder() throws IOException {
        owner.close();
    }

    @Test
    void version1BecomesATabWithItsViewAndPace() throws IOException {
        lay("version-1");
        for (int launch = 0; launch < 2; launch++) {
            DataDirectory home = home();
            assertThat(home.settings()).isEqualTo(CHOICES);
            assertThat(find(home).open()).singleElement().satisfies(slot -> {
                FileLink file = new FileLink(Path.of("a b.rle"), FileLink.UNKNOWN, false, BigInteger.ZERO);
                assertThat(slot.read()).contains(Recording.of(WORLD, new Origin(NOTES, file, true)));
                assertThat(slot.tab().view()).isEqualTo(VIEW);
                assertThat(slot.tab().pace()).isEqualTo(new Pace(60, 1L << 60, 0, true));
                rewrite(slot);
            });
            autosave(home).saveAll(CHOICES);
        }
        assertThat(notices).isEmpty();
    }

    @Test
    void theTabsOfVersion3ComeBackWithTheirFilesStatesAndTables() throws IOException {
        lay("version-3");
        Files.createFile(folder.resolve("recovery/open.board.lock"));
        for (int launch = 0; launch < 2; launch++) {
            DataDirectory home = home();
            RecoveryFolder.Found found = find(home);
            RecoverySlot open = found.open().get(0);
            RecoverySlot closed = found.closed().get(0);
            FileLink file = new FileLink(Path.of("a b.rle"), 77, true, BigInteger.ZERO);
            assertThat(open.title()).isEqualTo(new TabTitle("Planeur", Optional.of(file.path()), true, true));
            assertThat(open.tab())
                    .isEqualTo(new TabRecord(new TabRecord.Open(0, true), VIEW, true, new Pace(5, 8, 3, false)));
            assertThat(open.read()).contains(Recording.of(WORLD, new Origin(NOTES, file, true)));
            assertThat(closed.title().holdsUnsavedWork()).isTrue();
            World drip = closed.read().orElseThrow().course().start();
            assertThat(drip.cells()).isEqualTo(Cells.of(GLIDER, 2));
            assertThat(((FileRule) drip.rule()).text()).contains("0,1,0,0,0,2");
            List.of(open, closed).forEach(DataDirectoryTest::rewrite);
            autosave(home).saveAll(CHOICES);
        }
        assertThat(folder.resolve("recovery/open.board.lock")).doesNotExist();
        assertThat(notices).isEmpty();
    }

    @Test
    void theTabsOfVersion4ComeBackWithTheirStartsEditsAndBookmarks() throws IOException {
        lay("version-4");
        DataDirectory home = home();
        RecoveryFolder.Found found = find(home);
        RecoverySlot open = found.open().get(0);
        Recording recording = open.read().orElseThrow();
        Path file = Path.of("/tmp/patterns/glider.rle");
        Viewport view = new Viewport(new Viewport.Axis(1, 0.5, 1222), new Viewport.Axis(1, 0.5, 527), 20);
        Pattern dot = Pattern.filled(new Box(12, 2, 1, 1));

        assertThat(open.title()).isEqualTo(new TabTitle("Planeur", Optional.of(file), true, true));
        assertThat(open.tab())
                .isEqualTo(new TabRecord(new TabRecord.Open(0, true), view, false, new Pace(500, 1, 0, true)));
        assertThat(open.bookmarks()).containsExactly(new Bookmark("Home", view));
        assertThat(recording.origin().description())
                .isEqualTo(new Description("Planeur", "Renée", List.of("Found in 1970.")));
        assertThat(recording.course().start().pattern()).isEqualTo(GLIDER);
        assertThat(recording.course().edits()).map(Course.TimedEdit::generation).containsExactly(BigInteger.valueOf(4));
        assertThat(recording.shown())
                .isEqualTo(
                        World.of(Rule.LIFE, Topology.PLANE, GLIDER.moved(1, 1).union(dot))
                                .at(BigInteger.valueOf(4)));
        assertThat(found.closed()).singleElement().satisfies(closed -> {
            assertThat(closed.name()).isEqualTo("Blinker");
            assertThat(closed.holdsWork()).isTrue();
            assertThat(closed.read().orElseThrow().course().drawn().pattern().count())
                    .isEqualTo(3);
        });
        assertThat(home.settings().get(Setting.RECENT_FILES)).containsExactly("/tmp/patterns/glider.rle");
        assertThat(notices).isEmpty();
    }

    @Test
    void aStoredPupilOfWorkVersion1ComesBackWithEveryDrawingAndCount() throws IOException {
        lay("version-4");
        StepWork solved = new StepWork(
                Optional.of(GLIDER), Optional.of(Pattern.filled(new Box(0, 0, 2, 2))), "", true, 2, false, 1);
        StepWork shown = new StepWork(Optional.empty(), Optional.empty(), "It dies: slowly", false, 0, true, 3);

        assertThat(home().pupils().read())
                .containsExactly(new Work(
                        "ada",
                        "Ada Müller",
                        Instant.parse("2026-12-31T10:15:30Z"),
                        "puzzles/block",
                        List.of(
                                new TaskWork(
                                        new TaskName("puzzles/block", "Finish the block", ""),
                                        0,
                                        OptionalLong.of(1),
                                        Map.of(0, solved)),
                                new TaskWork(
                                        new TaskName("0123abcd", "Homework", "homework.lifetask"),
                                        1,
                                        OptionalLong.empty(),
                                        Map.of(1, shown)))));
    }

    @Test
    void storedTasksOfVersion1AreListedAndStillHold() throws IOException {
        lay("version-4");

        TaskSource.Listing listing = TeachersTasks.of(folder).listed();

        assertThat(listing.faults()).isEmpty();
        assertThat(listing.tasks())
                .map(source -> source.task().title())
                .containsExactlyInAnyOrder("Changing the rule", "Keep still");
        assertThat(listing.tasks())
                .flatMap(source -> source.task().steps())
                .hasSize(7)
                .allSatisfy(step -> assertThat(step.faults(Progress.NONE)).isEmpty());
        Step puzzle =
                TaskReader.read(folder.resolve("tasks/puzzle.lifetask")).steps().get(0);
        assertThat(puzzle.board().world())
                .isEqualTo(World.of(
                        Rule.parse("B36/S23"),
                        Grid.torus(8, 8),
                        Pattern.of(List.of(new Cell(0, 0), new Cell(2, 0), new Cell(1, -1)))));
        assertThat(puzzle.board().area()).isEqualTo(Pattern.filled(new Box(-1, 1, 4, 2)));
        assertThat(puzzle.hints()).containsExactly("Which cell is born?");
    }

    @Test
    void aStoredSoupSearchOfFormat2IsReadWhole() throws IOException {
        lay("version-4");
        Path stored = home().searches().resolve("format-2.json");

        SoupCensus census = SoupJson.read(stored);
        SoupJson.save(census, folder.resolve("again.json"));

        assertThat(census.series().source()).isEqualTo(new SoupSource.Root("k_new"));
        assertThat(folder.resolve("again.json")).content(UTF_8).isEqualToIgnoringNewLines(Files.readString(stored));
    }

    @Test
    void tabsComeBackInOrderAndClosedOnesStayClosed() throws IOException {
        Recording vast = Recording.of(
                World.of(
                        Rule.LIFE, Topology.PLANE, Pattern.filled(Pattern.PLANE).minus(GLIDER)),
                Origin.UNTITLED);
        TabRecord second = new TabRecord(new TabRecord.Open(1, true), VIEW, true, new Pace(5, 8, 3, false));
        DataDirectory first = home();
        keep(first, SAMPLE, second);
        keep(first, vast, second.at(new TabRecord.Open(0, false)));
        keep(first, SAMPLE, second.at(new TabRecord.Closed(Instant.ofEpochMilli(9), "")));
        autosave(first).saveAll(CHOICES);
        DataDirectory home = home();
        RecoveryFolder.Found found = find(home);
        assertThat(found.open()).map(RecoverySlot::read).containsExactly(Optional.of(vast), Optional.of(SAMPLE));
        assertThat(found.open().get(1).tab()).isEqualTo(second);
        assertThat(found.open().get(1).title()).isEqualTo(TabTitle.of(SAMPLE));
        assertThat(found.closed()).map(RecoverySlot::read).containsExactly(Optional.of(SAMPLE));
        assertThat(home.settings()).isEqualTo(CHOICES);
    }

    @Test
    void aReplacedBoardIsOnDiskBeforeItsTabIsOverwritten() {
        DataDirectory home = home();
        RecoverySlot slot = save(home, SAMPLE);
        home.recovery().keepReplaced(SAMPLE, "Clear", slot);
        slot.offer(Recording.of(WORLD.with(Cells.EMPTY), Origin.UNTITLED), false);
        slot.flush();
        assertThat(find(home()).closed()).map(RecoverySlot::read).containsExactly(Optional.of(SAMPLE));
    }

    @Test
    void aDiscardedTabLeavesNoFile() {
        DataDirectory home = home();
        save(home, SAMPLE).discard();
        autosave(home).saveAll(CHOICES);
        assertThat(folder.resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void damageToAnyByteSetsTheFileAsideOrChangesNothing() throws IOException {
        DataDirectory home = home();
        RecoverySlot slot = save(home, SAMPLE);
        Path board = folder.resolve("recovery/" + slot.id() + ".board");
        byte[] whole = Files.readAllBytes(board);
        for (int i = 0; i < whole.length; i++) {
            byte[] damaged = whole.clone();
            damaged[i] ^= 0x14;
            Files.write(board, damaged);
            slot.read()
                    .ifPresentOrElse(
                            read -> assertThat(read).isEqualTo(SAMPLE),
                            () -> assertThat(Path.of(board + ".set-aside-" + notices.size()))
                                    .hasBinaryContent(damaged));
        }
    }

    @Test
    void aBoardTooLargeForTheHeapIsRefusedAndItsFileIsLeftWhole() throws IOException {
        World soup = World.of(Rule.LIFE, Topology.PLANE, new Soup(Box.centred(1024, 1024), 0.5, 1).cells());
        Path file = folder.resolve("large.board");
        StoredFiles files = new StoredFiles(owner, notices::add);
        files.write(file, out -> BoardFormat.write(Recording.of(soup, Origin.UNTITLED), out));
        assertThatThrownBy(() -> files.read(file, in -> BoardFormat.read(in, 50_000)))
                .hasMessageContaining("more memory");
        assertThat(files.read(file, in -> BoardFormat.read(in, 500_000)))
                .map(contents -> contents.recording().shown())
                .contains(soup);
    }

    @Test
    void newerSettingsAreSetAsideAndNotOverwritten() throws IOException {
        Files.writeString(folder.resolve("settings.properties"), "version=2\ntheme=plaid\n");
        DataDirectory home = home();
        assertThat(home.settings()).isEqualTo(Settings.INITIAL);
        home.save(CHOICES);
        assertThat(folder.resolve("settings.properties.set-aside-1")).content().contains("plaid");
        assertThat(notices).singleElement().asString().contains("newer");
    }

    @Test
    void aSettingThatCannotBeReadHasItsInitialValueAndTheOthersAreKept() throws IOException {
        Files.writeString(
                folder.resolve("settings.properties"),
                "version=1\ntheme=plaid\ndensity=0\nmap=no\ndelay=60\nextra=x\n");

        Settings settings = home().settings();

        assertThat(settings.get(Setting.THEME)).isEqualTo(Theme.NEON);
        assertThat(settings.get(Setting.DENSITY)).isEqualTo(30);
        assertThat(settings.get(Setting.MAP)).isTrue();
        assertThat(settings.get(Setting.number("extra", 5, 0, 9))).isEqualTo(5);
        assertThat(settings.get(Setting.DELAY)).isEqualTo(60);
    }

    @Test
    void aFailingAutosaveSaysSoOnceAndCatchesUpWhenItCan() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("recovery"));
        DataDirectory home = home();
        Autosave autosave = autosave(home);
        keep(home, SAMPLE, TabRecord.initial(Pace.DEFAULT));
        assertThat(autosave.saveAll(CHOICES)).isPresent();
        assertThat(autosave.saveAll(CHOICES)).isPresent();
        assertThat(home.recovery().isAnyAtRisk()).isTrue();
        Files.delete(obstacle);
        assertThat(autosave.saveAll(CHOICES)).isEmpty();
        assertThat(home.recovery().isAnyAtRisk()).isFalse();
        assertThat(failures).map(Optional::isPresent).containsExactly(true, false);
        assertThat(boardsAtNextLaunch()).containsExactly(SAMPLE);
    }

    @Test
    void aRunIsSavedOnAnEditOnAPauseAndWithinAMinute() throws IOException {
        DataDirectory home = home();
        RecoverySlot slot = home.recovery().newSlot(TabRecord.initial(Pace.DEFAULT));
        Course drawn = new Course(WORLD.at(BigInteger.ZERO), List.of());
        Course edited =
                new Course(drawn.start(), List.of(new Course.TimedEdit(BigInteger.TWO, new Edit.Invert(GLIDER))));
        assertThat(savedAfter(home, slot, Snapshot.Status.RUNNING, drawn, 0)).isEqualTo(0);
        assertThat(savedAfter(home, slot, Snapshot.Status.RUNNING, drawn, 2)).isEqualTo(0);
        assertThat(savedAfter(home, slot, Snapshot.Status.RUNNING, edited, 4)).isEqualTo(4);
        assertThat(savedAfter(home, slot, Snapshot.Status.RUNNING, edited, 60)).isEqualTo(60);
        assertThat(savedAfter(home, slot, Snapshot.Status.PAUSED, edited, 62)).isEqualTo(62);
    }

    @Test
    void theFolderIsThePlatformsOwnUnlessOneIsNamed() {
        Path user = Path.of("u");

        assertThat(DataDirectory.locate(Map.of(), "Linux", user)).isEqualTo(Path.of("u/.local/share/life-studio"));
        assertThat(DataDirectory.locate(Map.of(), "Mac OS X", user))
                .isEqualTo(Path.of("u/Library/Application Support/Life Studio"));
        assertThat(DataDirectory.locate(Map.of("APPDATA", "a"), "Windows 11", user))
                .isEqualTo(Path.of("a/Life Studio"));
        assertThat(DataDirectory.locate(Map.of("LIFE_STUDIO_HOME", "h"), "Linux", user))
                .isEqualTo(Path.of("h"));
    }

    /** The run makes a generation a second; returns the one on disk. */
    private int savedAfter(DataDirectory home, RecoverySlot slot, Snapshot.Status status, Course course, int second)
            throws IOException {
        World shown = WORLD.at(BigInteger.valueOf(second));
        slot.offer(
                new Recording(course, shown.generation(), shown, Origin.UNTITLED), status == Snapshot.Status.RUNNING);
        autosave(home).saveWhatIsDue(CHOICES, Duration.ofSeconds(second).toNanos());
        try (InputStream input = Files.newInputStream(folder.resolve("recovery/" + slot.id() + ".board"))) {
            return BoardFormat.read(input, Long.MAX_VALUE)
                    .recording()
                    .generation()
                    .intValueExact();
        }
    }

    /** Makes the next autosave write the board again, in today's format. */
    private static void rewrite(RecoverySlot slot) {
        Recording read = slot.read().orElseThrow();
        slot.offer(Recording.of(read.course().start(), read.origin()), false);
    }

    /** Copies a folder that a release wrote. */
    private void lay(String release) throws IOException {
        Path sample = Path.of("src/test/resources/org/lifestudio/storage", release);
        try (Stream<Path> files = Files.walk(sample)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(sample.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    private static RecoverySlot keep(DataDirectory home, Recording board, TabRecord state) {
        RecoverySlot slot = home.recovery().newSlot(state);
        slot.offer(board, false);
        return slot;
    }

    private RecoverySlot save(DataDirectory home, Recording board) {
        RecoverySlot slot = keep(home, board, TabRecord.initial(Pace.DEFAULT));
        assertThat(autosave(home).saveAll(CHOICES)).isEmpty();
        return slot;
    }

    private List<Recording> boardsAtNextLaunch() {
        return find(home()).open().stream()
                .map(slot -> slot.read().orElseThrow())
                .toList();
    }

    private static RecoveryFolder.Found find(DataDirectory home) {
        return home.recovery().find(home.settings());
    }

    private Autosave autosave(DataDirectory home) {
        return new Autosave(home, Settings.INITIAL, failures::add);
    }

    private DataDirectory home() {
        return new DataDirectory(owner, notices::add);
    }
}
