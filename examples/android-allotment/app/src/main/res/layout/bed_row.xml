<RelativeLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent" android:layout_height="wrap_content" android:padding="@dimen/gutter">
    <ImageView android:id="@+id/picture" android:layout_width="32dp" android:layout_height="32dp"
        android:layout_marginEnd="12dp" android:contentDescription="@string/bed_picture"
        android:src="@drawable/ic_sprout" />
    <TextView android:id="@+id/crop" android:layout_width="match_parent" android:layout_height="wrap_content"
        android:layout_toEndOf="@id/picture" android:textStyle="bold" />
    <TextView android:id="@+id/sown_on" android:layout_width="match_parent" android:layout_height="wrap_content"
        android:layout_below="@id/crop" android:layout_toEndOf="@id/picture" />
</RelativeLayout>
