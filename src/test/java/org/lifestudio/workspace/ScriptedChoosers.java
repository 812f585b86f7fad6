package org.lifestudio.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.lifestudio.script.FileRequest;
import org.lifestudio.workspace.user.FileChoosers;

/** File dialogs that answer with the paths that a test has lined up, and are otherwise cancelled. */
public final class ScriptedChoosers implements FileChoosers {
    /** The name that the last dialog to save was given. */
    String suggestedName = "";

    private final Queue<Path> answers = new ConcurrentLinkedQueue<>();

    public Path willChoose(Path answer) {
        answers.add(answer);
        return answer;
    }

    public void forget() {
        answers.clear();
    }

    @Override
    public Optional<Path> chooseToOpen(String title, FileType type) {
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public List<Path> chooseSeveral(String title, FileType type) {
        return Stream.generate(answers::poll).takeWhile(Objects::nonNull).toList();
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public Optional<Path> chooseToSave(String title, String suggestedName, List<FileType> types) {
        this.suggestedName = suggestedName;
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public Optional<Path> choose(FileRequest request) {
        return Optional.ofNullable(answers.poll());
    }
}
