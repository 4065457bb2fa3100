/** Words, search, topics and sentiment for Chinese and English text. */
@NullMarked
package org.ripplescope.text;

import org.jspecify.annotations.NullMarked;
