package org.lifestudio.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.script.FileRequest;
import org.lifestudio.script.ScriptEnd;
import org.lifestudio.script.ScriptMessage;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.workspace.script.ScriptEvents;
import org.lifestudio.workspace.script.ScriptWindow;
import org.lifestudio.workspace.script.Scripts;
import org.lifestudio.workspace.tab.Tab;

class RunningScriptsTest extends WorkspaceFixture {
    private static final Pattern BLINKER = filled(0, 0, 3, 1);

    private final Dialogs dialogs = new Dialogs();
    private Scripts scripts;

    @BeforeEach
    void makeScripts() {
        scripts = workspace.runScriptsIn(dialogs);
    }

    @AfterEach
    void closeScripts() {
        scripts.close();
    }

    @Test
    void aScriptIsOneUndoHoweverOftenItUpdatesAndResetGoesToWhatItDrew() {
        given(Topology.PLANE, BLINKER);
        Path script = lua("""
                g.setcell(9, 9, 1) g.note("first")
                g.setrule("B36/S23") g.setcell(9, 8, 1) g.note("second")
                g.run(tonumber(g.getstring("How far?")))
                g.select({1, 2, 3, 4}) g.setpos("100", "-50") g.setmag(2)
                g.show(g.opendialog()) print("printed")
                g.nosuch()
                """);

        scripts.offer(script);
        assertThat(scripts.running().get()).isEmpty();
        user.answer("_Run");
        awaitDialog("first");
        assertThat(cells()).isEqualTo(BLINKER.union(filled(9, 9, 1, 1)));
        reply("first", "OK");
        reply("second", "OK");
        reply("How far?", "5");
        awaitEnd();

        assertThat(world().pattern()).isEqualTo(filled(1, -1, 1, 3));
        assertThat(world().generation()).isEqualTo(5);
        assertThat(active.selection().area()).isEqualTo(filled(1, 2, 3, 4));
        assertThat(active.camera().viewport().cellAt(400, 300)).isEqualTo(new Cell(100, -50));
        assertThat(active.camera().viewport().scale()).isEqualTo(4);
        assertThat(scripts.status().get()).isEqualTo("chosen.rle");
        assertThat(scripts.console().get()).startsWith("printed\ntest.lua:6: ");
        expectNotice("Undo takes back what the script did");
        assertThat(worldAt(0))
                .isEqualTo(World.of(Rule.parse("B36/S23"), Topology.PLANE, BLINKER.union(filled(9, 8, 1, 2))));
        assertThat(undoName()).isEqualTo("Script test.lua");
        undo();
        assertThat(world()).isEqualTo(World.of(Rule.LIFE, Topology.PLANE, BLINKER));
        assertThat(undoName()).isEqualTo("Open");
    }

    @Test
    void newAndDellayerLoseNothingAndScratchLayersLeaveNothing() {
        given(Pattern.EMPTY);
        draw(BLINKER);
        settle();
        tabs.addBlank();
        draw(filled(0, 0, 2, 2));
        settle();
        restart();
        makeScripts();
        RecoverySlot deleted = active.get().slot();
        int closedBefore = tabs.closed().slots().get().size();

        scripts.run(lua("""
                g.dellayer()
                local population = g.getpop()
                g.new("fresh") g.setcell(1, 1, 1) g.note(population)
                g.addlayer() g.setcell(2, 2, 1) g.note("scratch") g.dellayer()
                g.new("fresh") g.setcell(3, 3, 1)
                g.duplicate() g.setname("copy") g.movelayer(1, 0) g.setlayer(1)
                """));
        reply("3", "OK");
        reply("scratch", "OK");
        awaitEnd();

        assertThat(tabNames()).containsExactly("copy", "fresh");
        assertThat(title()).isEqualTo("fresh*");
        assertThat(cells()).isEqualTo(filled(3, 3, 1, 1));
        expect(() -> assertThat(tabs.closed().slots().get()).hasSize(closedBefore + 2));
        undo();
        assertThat(cells()).isEqualTo(BLINKER);
        tabs.reopen(deleted);
        assertThat(cells()).isEqualTo(filled(0, 0, 2, 2));
    }

    @Test
    void onlyTheScriptChangesItsBoardUntilItEnds() {
        given(BLINKER);
        Rule highLife = Rule.parse("B36/S23");
        scripts.run(lua("g.setcell(5, 5, 1) g.note('waiting') g.setcell(6, 5, 1)"));
        awaitDialog("waiting");

        active.get().changeRule(highLife);
        expectNotice("A script is working on this board");
        active.get().setDescription(Description.named("Mine"));
        draw(filled(-5, -5, 1, 1));
        undo();
        reply("waiting", "OK");
        awaitEnd();

        assertThat(tabNames()).hasSize(1).doesNotContain("Mine");
        assertThat(world().rule()).isEqualTo(Rule.LIFE);
        assertThat(cells()).isEqualTo(BLINKER.union(filled(5, 5, 2, 1)));
        active.get().changeRule(highLife);
        settle();
        assertThat(world().rule()).isEqualTo(highLife);
    }

    @Test
    void aScratchLayerThatTheUserReopenedAndDrewOnIsNotDiscarded() {
        given(BLINKER);
        scripts.run(lua("g.addlayer() g.setcell(5, 5, 1) g.note('waiting') g.dellayer()"));
        awaitDialog("waiting");
        RecoverySlot scratch = active.get().slot();
        tabs.close(scratch);
        settle();
        tabs.reopen(scratch);
        expect(() -> assertThat(active.get().slot()).isEqualTo(scratch));
        draw(filled(6, 5, 1, 1));

        reply("waiting", "OK");
        awaitEnd();

        expect(() -> assertThat(tabs.closed().slots().get()).contains(scratch));
        tabs.reopen(scratch);
        expect(() -> assertThat(cells()).isEqualTo(filled(5, 5, 2, 1)));
    }

    @Test
    void escInAnotherTabFirstDropsItsSelection() {
        given(BLINKER);
        scripts.run(lua("g.setcell(5, 5, 1) g.note('waiting')"));
        awaitDialog("waiting");
        tabs.addBlank();
        active.selection().select(BLINKER);

        workspace.stop();
        assertThat(active.selection().isEmpty()).isTrue();
        assertThat(scripts.running().get()).isPresent();

        workspace.stop();
        awaitEnd();
        expectNotice("stopped");
    }

    @Test
    void theScriptsBoardGetsANewTabIfItsOwnIsClosed() {
        given(BLINKER);
        scripts.run(lua("g.setcell(5, 5, 1) g.note('waiting') g.setcell(6, 5, 1)"));
        awaitDialog("waiting");

        tabs.close(active.get().slot());
        reply("waiting", "OK");
        awaitEnd();

        assertThat(cells()).isEqualTo(BLINKER.union(filled(5, 5, 2, 1)));
    }

    @Test
    void stopEndsALoopThatCatchesEveryErrorAndKeepsItsWork() {
        given(BLINKER);

        scripts.run(lua("""
                g.getevent() g.show("listening")
                local event
                repeat event = g.getevent() until event ~= ""
                g.doevent(event) g.run(1) g.setcell(5, 5, 1) g.show(event .. " at " .. g.getxy())
                while true do pcall(function() while true do end end) end
                """));
        expectText(scripts.status(), "listening");
        assertThat(scripts.events().keyPressed("q", Set.of(ScriptEvents.Modifier.SHIFT, ScriptEvents.Modifier.ALT)))
                .isTrue();
        expectText(scripts.status(), "key q altshift at 7 -8");
        assertThat(scripts.stop()).isTrue();
        awaitEnd();

        assertThat(scripts.end().get()).contains(ScriptEnd.STOPPED);
        assertThat(ProcessHandle.current().descendants()).isEmpty();
        assertThat(dialogs.handled).isEqualTo("key q altshift");
        assertThat(scripts.events().keyReleased("q")).isFalse();
        assertThat(cells()).isEqualTo(filled(1, -1, 1, 3).union(filled(5, 5, 1, 1)));
        undo();
        assertThat(cells()).isEqualTo(BLINKER);
    }

    @Test
    void theClipboardRunsAndRunsAgainAndAStopClosesItsDialog() {
        given(BLINKER);
        user.put("local g = golly() g.run(2) g.getstring('Go on?')");

        scripts.runClipboard();
        reply("Go on?", "");
        awaitEnd();
        scripts.runAgain();
        awaitDialog("Go on?");
        scripts.stop();
        awaitEnd();

        assertThat(dialogs.question).isEmpty();
        assertThat(world().generation()).isEqualTo(4);
        assertThat(title()).isEqualTo("Untitled");
    }

    @Test
    void aTaskIsNoLayerAndTheAppOutlivesAKilledScript() {
        given(BLINKER);
        Tab own = active.get();
        startTask("puzzles/first-shot");
        Path script = lua("g.show(g.numlayers()) while true do end");

        scripts.run(script);
        expectNotice("cannot run on a lesson or puzzle");
        tabs.show(own.slot());
        scripts.run(script);
        expectText(scripts.status(), "1");
        ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly);
        awaitEnd();

        assertThat(scripts.console().get()).contains("ended unexpectedly");
        assertThat(cells()).isEqualTo(BLINKER);
    }

    @Test
    void theUsersFolderListsOnlyScripts() throws IOException {
        Path script =
                Files.writeString(Files.createDirectories(scripts.folder()).resolve("a.py"), "");
        Files.writeString(scripts.folder().resolve("a.rle"), "o!");
        List<Path> listed = new ArrayList<>();

        scripts.list(listed::addAll);

        expect(() -> assertThat(listed).containsExactly(script));
    }

    private Path lua(String source) {
        return write("test.lua", "local g = golly() " + source);
    }

    private void awaitDialog(String question) {
        expect(() -> assertThat(dialogs.question).as(scripts.console().get()).isEqualTo(question));
    }

    private void reply(String question, String answer) {
        awaitDialog(question);
        dialogs.question = "";
        dialogs.answer.accept(Optional.of(answer));
    }

    private void awaitEnd() {
        expect(() -> assertThat(scripts.running().get()).isEmpty());
        settle();
    }

    private static final class Dialogs implements ScriptWindow {
        String question = "";
        String handled = "";
        Consumer<Optional<String>> answer;

        @Override
        public Runnable choose(String title, ScriptMessage message, Consumer<Optional<String>> then) {
            return askText(title, message.text(), "", then);
        }

        @Override
        public Runnable askText(String title, String text, String suggestion, Consumer<Optional<String>> then) {
            question = text;
            answer = then;
            return () -> question = "";
        }

        @Override
        public Optional<Path> chooseFile(FileRequest request) {
            return Optional.of(Path.of("chosen.rle"));
        }

        @Override
        public void handle(String event) {
            handled = event;
        }

        @Override
        public Optional<Cell> cellUnderMouse() {
            return Optional.of(new Cell(7, -8));
        }
    }
}
