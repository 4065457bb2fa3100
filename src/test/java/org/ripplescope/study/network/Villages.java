package org.ripplescope.study.network;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A simulated network with a plain truth: three villages of eight who all know each other. Only the
 * ferryman joins them, through one elder in each, who also has two guests.
 */
public final class Villages {
  public static final List<String> NAMES = List.of("north", "east", "west");

  private Villages() {}

  /** Each tie once, as the names of its ends. */
  public static List<List<String>> ties() {
    List<List<String>> ties = new ArrayList<>();
    for (String village : NAMES) {
      for (int one = 0; one < 8; one++) {
        for (int other = 0; other < one; other++) {
          ties.add(List.of(name(village, one), name(village, other)));
        }
      }
      for (String visitor : List.of("Ferryman", village + "_guest1", village + "_guest2")) {
        ties.add(List.of(visitor, name(village, 0)));
      }
    }
    return ties;
  }

  private static String name(String village, int member) {
    return village + (member == 0 ? "_elder" : "_" + member);
  }

  /** As Gephi saves an undirected graph. Ties within a village weigh 3. */
  public static Path gexf(Path folder, List<List<String>> ties) throws IOException {
    List<String> names = ties.stream().flatMap(List::stream).distinct().toList();
    StringBuilder xml =
        new StringBuilder(
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <gexf xmlns="http://gexf.net/1.3" version="1.3"><graph defaultedgetype="undirected">
            <attributes class="node"><attribute id="0" title="village" type="string"/></attributes><nodes>
            """);
    for (String name : names) {
      xml.append(
          "<node id=\"id-%s\" label=\"%s\"><attvalues><attvalue for=\"0\" value=\"%s\"/></attvalues></node>\n"
              .formatted(name, name, name.contains("_") ? name.replaceFirst("_.*", "") : "river"));
    }
    xml.append("</nodes><edges>\n");
    for (List<String> tie : ties) {
      xml.append(
          "<edge source=\"id-%s\" target=\"id-%s\" weight=\"%d\"/>\n"
              .formatted(tie.getFirst(), tie.getLast(), tie.getFirst().matches(".*_\\d") ? 3 : 1));
    }
    return Files.writeString(folder.resolve("villages.gexf"), xml + "</edges></graph></gexf>");
  }
}
