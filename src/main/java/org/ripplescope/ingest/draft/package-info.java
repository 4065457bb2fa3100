/** A dataset under construction, in which rows may name what comes later. */
@NullMarked
package org.ripplescope.ingest.draft;

import org.jspecify.annotations.NullMarked;
