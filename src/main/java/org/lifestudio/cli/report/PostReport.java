package org.lifestudio.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.lifestudio.analysis.identify.Identity;

/** What a pattern is, as a forum post. */
public record PostReport(Identity identity, String post) implements Report {
    @Override
    public List<String> lines() {
        return post.lines().toList();
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        new IdentityReport(identity).writeFields(json);
        json.writeStringField("post", post);
    }
}
