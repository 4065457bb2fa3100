package org.ripplescope.ingest;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.task.InputException;

/** Archives, encodings and the stated limits. */
class PackingTest {
  private static final String EDGES = "follower\tfollowee\n青禾\tb\n";

  @TempDir Path folder;

  @Test
  void packedFilesReadLikePlainOnes() throws IOException {
    for (byte[] bytes :
        new byte[][] {
          gzip(EDGES.getBytes(UTF_8)), Zstd.compress(EDGES.getBytes(UTF_8)), EDGES.getBytes(UTF_16)
        }) {
      assertThat(Reading.follows(read(bytes).dataset())).containsExactly("青禾>b");
    }
  }

  @Test
  void aNameInAnArchiveNeverReachesTheDisk() throws IOException {
    Path outside = folder.resolve("outside.csv");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String name : new String[] {"../../../../.." + outside, "README.md"}) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(EDGES.getBytes(UTF_8));
      }
    }
    assertThat(read(bytes.toByteArray()).report().tables()).hasSize(1);
    assertThat(outside).doesNotExist();
  }

  @Test
  void aTruncatedArchiveIsRefused() throws IOException {
    byte[] whole = gzip((EDGES + "c\td\n".repeat(1000)).getBytes(UTF_8));
    assertRefused(Arrays.copyOf(whole, whole.length - 12), "damaged or cut short");
  }

  @Test
  void xmlReadsNoExternalEntity() {
    Path other = Reading.write(folder, "other.txt", "b");
    String xml =
        "<?xml version=\"1.0\"?><!DOCTYPE graphml [<!ENTITY e SYSTEM \"%s\">]><graphml><graph><node id=\"a\"><data key=\"k\">&e;</data></node></graph></graphml>"
            .formatted(other.toUri());
    assertRefused(xml.getBytes(UTF_8), "XML");
  }

  @Test
  void limitsGiveAClearRefusal() throws IOException {
    assertRefused(gzip(gzip(gzip(gzip(gzip(gzip(EDGES.getBytes(UTF_8))))))), "more than 4 deep");
    assertRefused(("[{\"a\":" + "[".repeat(200)).getBytes(UTF_8), "100 levels");
    assertRefused(
        ("<?xml version=\"1.0\"?><gexf>" + "<a>".repeat(200)).getBytes(UTF_8), "100 levels");
    assertRefused(
        ("follower,followee\na,b\n" + "c,".repeat(5000)).getBytes(UTF_8), "4,096 columns");
    assertRefused(
        ("# edges\n1 2\n2 3\n" + "3".repeat(16_100_000)).getBytes(UTF_8), "longer than the limit");
    assertRefused(Zstd.compress(new byte[270 << 20], 1), "200 times");
  }

  private void assertRefused(byte[] bytes, String cause) {
    assertThatThrownBy(() -> read(bytes))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  private Imported read(byte[] bytes) throws IOException {
    return Reading.read(Files.write(folder.resolve("data"), bytes));
  }

  private static byte[] gzip(byte[] plain) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(plain);
    }
    return bytes.toByteArray();
  }
}
