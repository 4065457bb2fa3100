package org.ripplescope.project;

/** Records on their way to another process, in the encodings of a project's own files. */
public final class Parcels {
  private Parcels() {}

  public static byte[] pack(Record value) {
    return Formats.Binary.CBOR.writeValueAsBytes(value);
  }

  public static <T extends Record> T unpack(byte[] bytes, Class<T> type) {
    return Formats.Binary.CBOR.readValue(bytes, type);
  }

  public static String toJson(Record value) {
    return Formats.JSON.writeValueAsString(value);
  }

  public static <T extends Record> T fromJson(String json, Class<T> type) {
    return Formats.JSON.readValue(json, type);
  }
}
