package org.ripplescope.analysis.recommend;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.ripplescope.SharedData;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Texts;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.task.Progress;

/** The real datasets of the benchmark, through the importer. */
public final class RealFeeds {
  private RealFeeds() {}

  private static List<Path> files(String folder, String... names) {
    return Stream.of(names).map(SharedData.path("recommend/" + folder)::resolve).toList();
  }

  public static Dataset lastfm() {
    return Importer.read(
            files("lastfm-2k", "split.tsv.gz", "user_friends.dat.gz", "user_taggedartists.dat.gz"),
            ImportOptions.DEFAULTS.withColumn(Role.POST, "artistID"),
            Progress.NONE)
        .dataset();
  }

  /**
   * Gives the friendships a column {@code warm} that tests those whose ids add up to 0 modulo 5.
   */
  public static Dataset withHiddenFriends(Dataset data) {
    Follows all = data.follows();
    IntUnaryOperator id = user -> Integer.parseInt(data.users().id().get(user));
    Texts parts =
        Texts.generate(
            all.size(),
            row ->
                (id.applyAsInt(all.follower().get(row)) + id.applyAsInt(all.followee().get(row)))
                            % 5
                        == 0
                    ? "test"
                    : "train");
    Follows split =
        new Follows(
            all.follower(),
            all.followee(),
            all.weight(),
            new Extras(Map.of("warm", parts)),
            all.timePair(),
            all.time());
    return new Dataset(
        data.users(), data.posts(), data.interactions(), split, data.tokens(), data.clock());
  }

  public static Dataset weibo() {
    return Importer.read(
            files("weibo-reposts", "posts.tsv.gz", "reposts.tsv.gz"),
            ImportOptions.DEFAULTS,
            Progress.NONE)
        .dataset();
  }

  public static Dataset ciao() {
    List<Path> ratings = files("ciao", "rating.txt.gz");
    ImportOptions products = ImportOptions.DEFAULTS.withColumn(Role.POST, "2");
    Dataset data =
        Importer.read(
                ratings,
                products.withColumn(Role.USER, "1").withColumn(Role.TIME, "6"),
                Progress.NONE)
            .dataset();
    data = append(data, files("ciao", "trust.txt.gz"), ImportOptions.DEFAULTS);
    return append(data, ratings, products.as(TableKind.TOKENS).withColumn(Role.TOKEN, "3"));
  }

  private static Dataset append(Dataset base, List<Path> files, ImportOptions options) {
    return Importer.append(base, files, options, Progress.NONE).dataset();
  }
}
