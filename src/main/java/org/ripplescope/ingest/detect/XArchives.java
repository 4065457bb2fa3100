package org.ripplescope.ingest.detect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.ripplescope.ingest.source.FileFormats;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Source;
import org.ripplescope.ingest.source.TableHints;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/**
 * The archives that X gives its users, whose files say nowhere but in account.js whose they are.
 */
final class XArchives {
  private static final Pattern WANTED =
      Pattern.compile("(account|tweets?|follower|following)(-part\\d+)?\\.js");

  /** The account's id by the folder of its data. */
  private final Map<String, String> owners = new HashMap<>();

  XArchives(List<Source> files, Function<String, TableHints> hints) {
    for (Source file : files) {
      if (Source.baseName(file.name()).equals("account.js")) {
        try {
          FileFormats.open(file, hints, Progress.NONE, sheets -> sheets.forEach(this::findOwner));
        } catch (InputException e) {
          // The file is refused in its turn.
        }
      }
    }
  }

  /** Whether the file is one of an archive's messages, pictures, scripts and so on. */
  boolean isIrrelevant(Source file) {
    return file.member()
        && !WANTED.matcher(Source.baseName(file.name())).matches()
        && owners.keySet().stream()
            .anyMatch(
                data ->
                    file.name().startsWith(data.replaceFirst("(?<=/)data/$", "assets/"))
                        || (file.name().startsWith(data)
                            && (data.endsWith("data/") || file.name().endsWith(".js"))));
  }

  Optional<String> owner(String name) {
    return Optional.ofNullable(name.endsWith(".js") ? owners.get(folder(name)) : null);
  }

  private void findOwner(Sheet sheet) {
    int column = sheet.header().names().indexOf("account.accountId");
    if (column >= 0) {
      sheet.values(column).forEach(id -> owners.putIfAbsent(folder(sheet.name()), id));
    }
  }

  private static String folder(String name) {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }
}
